package org.termhood.output;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathFactory;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.sf.okapi.common.LocaleId;
import net.sf.okapi.lib.terminology.ConceptEntry;
import net.sf.okapi.lib.terminology.tbx.TBXReader;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Document;

class TbxTest {
  private static final LocaleId CHINESE = LocaleId.fromString("zh");

  @Test
  void okapiReadsEachPairAsOneConcept() throws Exception {
    List<ConceptEntry> concepts = okapi(Samples.bytes(Samples.glossary(), OutputFormat.TBX));
    assertThat(concepts)
        .extracting(c -> c.getEntries(CHINESE).getTerm(0).getText())
        .containsExactly("损失函数", "学习率");
    assertThat(concepts)
        .extracting(c -> c.getEntries(LocaleId.ENGLISH).getTerm(0).getText())
        .containsExactly("loss function", "learning");
  }

  @Test
  void okapiReadsATermWithItsAbbreviationAndVariants() throws Exception {
    List<ConceptEntry> concepts = okapi(Samples.bytes(Samples.terms(), OutputFormat.TBX));
    assertThat(concepts).hasSize(4);
    var names = concepts.get(0).getEntries(CHINESE);
    assertThat(List.of(0, 1, 2))
        .extracting(i -> names.getTerm(i).getText())
        .containsExactly("神经网络", "NN", "神經網絡");
  }

  @Test
  void version3HasItsNamespaceAndItsOwnElements() throws Exception {
    byte[] tbx = Samples.bytes(Samples.glossary(), OutputFormat.TBX3);
    assertThat(parse(tbx, true).getDocumentElement().getNamespaceURI())
        .isEqualTo("urn:iso:std:iso:30042:ed-2");
    String name =
        "/tbx[@style='dca'][tbxHeader]/text/body/conceptEntry[@id='c1']/langSec[2]/termSec";
    assertThat(find(tbx, name + "/term")).isEqualTo("loss function");
    assertThat(find(tbx, name + "/descripGrp/descrip[@type='context']")).startsWith("The loss");
    assertThat(find(tbx, "//conceptEntry/note")).endsWith("cost function (2) | loss (1)");
  }

  @Test
  void markupStaysTextAndForbiddenCharactersAreReplaced() throws Exception {
    byte[] tbx =
        Samples.bytes(Samples.everywhere("</term>&amp;]]>\u0001\uD800😀"), OutputFormat.TBX);
    assertThat(find(tbx, "//term")).isEqualTo("</term>&amp;]]> \uFFFD😀");
  }

  @Property(tries = 100, seed = "1")
  void anyCharactersGiveWellFormedXml(@ForAll short[] units) throws Exception {
    StringBuilder text = new StringBuilder();
    for (short unit : units) {
      text.append((char) unit);
    }
    byte[] tbx = Samples.bytes(Samples.everywhere(text.toString()), OutputFormat.TBX);
    assertThat(find(tbx, "//term")).hasSameSizeAs(text);
  }

  private static List<ConceptEntry> okapi(byte[] tbx) {
    TBXReader reader = new TBXReader();
    reader.open(new ByteArrayInputStream(tbx));
    List<ConceptEntry> concepts = new ArrayList<>();
    while (reader.hasNext()) {
      concepts.add(reader.next());
    }
    return concepts;
  }

  private static String find(byte[] xml, String path) throws Exception {
    return XPathFactory.newDefaultInstance().newXPath().evaluate(path, parse(xml, false));
  }

  private static Document parse(byte[] xml, boolean namespaces) throws Exception {
    DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultInstance();
    factory.setNamespaceAware(namespaces);
    return factory.newDocumentBuilder().parse(new ByteArrayInputStream(xml));
  }
}
