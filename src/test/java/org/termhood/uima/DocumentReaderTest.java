package org.termhood.uima;

import static org.apache.uima.fit.factory.CollectionReaderFactory.createReader;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import de.tudarmstadt.ukp.dkpro.core.api.metadata.type.DocumentMetaData;
import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Token;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.apache.uima.fit.factory.JCasFactory;
import org.apache.uima.jcas.JCas;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.termhood.text.InputException;
import org.termhood.type.TermOccurrence;

class DocumentReaderTest {
  private static final String XMI =
      """
      <?xml version="1.0" encoding="UTF-8"?>
      <xmi:XMI xmlns:xmi="http://www.omg.org/XMI" xmlns:cas="http:///uima/cas.ecore"
          xmlns:tcas="http:///uima/tcas.ecore" xmlns:custom="http:///webanno/custom.ecore"
          xmlns:seg="http:///de/tudarmstadt/ukp/dkpro/core/api/segmentation/type.ecore"
          xmlns:pos="http:///de/tudarmstadt/ukp/dkpro/core/api/lexmorph/type/pos.ecore" xmi:version="2.0">
        <cas:NULL xmi:id="0"/>
        <tcas:DocumentAnnotation xmi:id="2" sofa="1" begin="0" end="6" language="zh-CN"/>
        <seg:Token xmi:id="3" sofa="1" begin="0" end="3" pos="6" colour="red"/>
        <seg:Token xmi:id="4" sofa="1" begin="3" end="6"/>
        <custom:Term xmi:id="5" sofa="1" begin="0" end="5" rank="first"><tags>wind</tags></custom:Term>
        <pos:POS xmi:id="6" sofa="1" begin="0" end="3" PosValue="NN"/>
        <cas:Sofa xmi:id="1" sofaNum="1" sofaID="_InitialView" mimeType="text" sofaString="风力发电机组"/>
        <cas:View sofa="1" members="2 3 4 5 6"/>
      </xmi:XMI>
      """;

  @TempDir Path folder;

  private DocumentReader reader(Object... parameters) throws Exception {
    List<Object> all =
        new ArrayList<>(List.of(DocumentReader.PARAM_SOURCE_LOCATION, folder.toString()));
    all.addAll(List.of(parameters));
    return (DocumentReader) createReader(DocumentReader.class, Components.types(), all.toArray());
  }

  private static <T> List<T> readAll(DocumentReader reader, Function<JCas, T> view)
      throws Exception {
    JCas jcas = JCasFactory.createJCas(Components.types());
    List<T> seen = new ArrayList<>();
    while (reader.hasNext()) {
      reader.getNext(jcas.getCas());
      seen.add(view.apply(jcas));
      jcas.reset();
    }
    return seen;
  }

  private static String describe(JCas jcas) {
    DocumentMetaData metadata = DocumentMetaData.get(jcas);
    return String.join(
        " ", metadata.getDocumentId(), metadata.getDocumentTitle(), jcas.getDocumentLanguage());
  }

  private void write(String name, String text) throws IOException {
    Files.writeString(folder.resolve(name), text);
  }

  @Test
  void eachDocumentHasItsLanguageAndItsPartsShareOneUri() throws Exception {
    write("a.txt", "叶片在转动。".repeat(50_000));
    write("b.txt", "The blades turn.");
    assertThat(readAll(reader(), DocumentReaderTest::describe))
        .containsExactly("a.txt a.txt zh", "a.txt.part-2 a.txt zh", "b.txt b.txt en");
    List<String> uris = readAll(reader(), jcas -> DocumentMetaData.get(jcas).getDocumentUri());
    assertThat(uris.get(0)).isEqualTo(uris.get(1)).isNotEqualTo(uris.get(2));
  }

  @Test
  void parametersOverruleDetection() throws Exception {
    Files.writeString(folder.resolve("a.txt"), "猫", Charset.forName("GBK"));
    DocumentReader reader =
        reader(DocumentReader.PARAM_LANGUAGE, "en-GB", DocumentReader.PARAM_SOURCE_ENCODING, "GBK");
    assertThat(readAll(reader, jcas -> jcas.getDocumentText() + jcas.getDocumentLanguage()))
        .containsExactly("猫en");
  }

  @Test
  void xmiKeepsItsTokensAndTagsDespiteUnknownTypes() throws Exception {
    write("a.xmi", XMI);
    write("TypeSystem.xml", "<typeSystemDescription>no document</typeSystemDescription>");
    assertThat(readAll(reader(), DocumentReaderTest::describe)).containsExactly("a.xmi a.xmi zh");
    assertThat(
            readAll(
                reader(),
                jcas ->
                    jcas.select(Token.class)
                        .map(t -> t.getCoveredText() + "/" + t.getPosValue())
                        .toList()))
        .containsExactly(List.of("风力发/NN", "电机组/null"));
  }

  @Test
  void anotherToolsLayerCanBeReadAsTerms() throws Exception {
    write("a.xmi", XMI);
    Function<JCas, List<String>> terms =
        jcas -> jcas.select(TermOccurrence.class).map(TermOccurrence::getCoveredText).toList();
    assertThat(readAll(reader(), terms)).containsExactly(List.of());
    assertThat(readAll(reader(DocumentReader.PARAM_TERM_TYPE, "webanno.custom.Term"), terms))
        .containsExactly(List.of("风力发电机"));
  }

  @Test
  void unreadableFilesAreNamedAndTheRestIsRead() throws Exception {
    Files.write(folder.resolve("a.bin"), new byte[64]);
    write("b.xmi", XMI.substring(0, 700));
    write("c.xmi", XMI.replace("begin=\"3\" end=\"6\"", "begin=\"3\" end=\"60\""));
    write("d.txt", "");
    write("e.txt", "叶片");
    Files.createSymbolicLink(folder.resolve("f.txt"), folder.resolve("gone"));
    DocumentReader reader = reader();
    assertThat(readAll(reader, JCas::getDocumentText)).containsExactly("叶片");
    assertThat(reader.unreadable())
        .satisfiesExactly(
            line -> assertThat(line).contains("a.bin", "binary"),
            line -> assertThat(line).contains("b.xmi", "truncated"),
            line -> assertThat(line).contains("c.xmi", "outside the text"),
            line -> assertThat(line).contains("f.txt", "no such file"));
    assertThat(reader.getProgress()[0].getCompleted()).isEqualTo(6);
  }

  @Test
  void nothingReadableIsAnErrorWithTheCause() throws Exception {
    write("a.xmi", XMI.replace("end=\"3\" pos", "end=\"three\" pos"));
    assertThatThrownBy(() -> readAll(reader(), JCas::getDocumentText))
        .isInstanceOf(InputException.class)
        .hasMessageStartingWith("a.xmi: not valid XMI");
  }
}
