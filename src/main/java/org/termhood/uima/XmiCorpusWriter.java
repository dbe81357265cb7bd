package org.termhood.uima;

import de.tudarmstadt.ukp.dkpro.core.api.metadata.type.DocumentMetaData;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import org.apache.uima.UimaContext;
import org.apache.uima.cas.impl.XmiCasSerializer;
import org.apache.uima.fit.component.JCasConsumer_ImplBase;
import org.apache.uima.fit.descriptor.ConfigurationParameter;
import org.apache.uima.fit.descriptor.OperationalProperties;
import org.apache.uima.fit.descriptor.ResourceMetaData;
import org.apache.uima.fit.descriptor.TypeCapability;
import org.apache.uima.jcas.JCas;
import org.apache.uima.resource.ResourceInitializationException;
import org.apache.uima.util.TypeSystemUtil;
import org.dkpro.core.api.parameter.ComponentParameters;
import org.termhood.output.AtomicFolder;
import org.xml.sax.SAXException;

/**
 * Writes each document as XMI, with TypeSystem.xml beside them. The files enter the folder only
 * when the collection is complete. Any number of threads may call one instance.
 */
@ResourceMetaData(name = "XMI Corpus Writer")
@OperationalProperties(multipleDeploymentAllowed = false, modifiesCas = false)
@TypeCapability(inputs = DkproTypes.METADATA)
public class XmiCorpusWriter extends JCasConsumer_ImplBase implements AutoCloseable {
  /** The folder to write into. */
  public static final String PARAM_TARGET_LOCATION = ComponentParameters.PARAM_TARGET_LOCATION;

  @ConfigurationParameter(name = PARAM_TARGET_LOCATION)
  private String targetLocation;

  private final Set<String> names = new HashSet<>();
  private AtomicFolder folder;

  /** A writer that will replace none of the inputs. Closing it discards what is not complete. */
  public static XmiCorpusWriter of(Path target, Collection<Path> inputs) {
    XmiCorpusWriter writer = new XmiCorpusWriter();
    writer.targetLocation = target.toString();
    writer.folder = AtomicFolder.open(target, inputs);
    return writer;
  }

  @Override
  public void initialize(UimaContext context) throws ResourceInitializationException {
    super.initialize(context);
    folder = AtomicFolder.open(Path.of(targetLocation));
  }

  @Override
  public void process(JCas jcas) {
    String id =
        jcas.getDocumentAnnotationFs() instanceof DocumentMetaData metadata
            ? metadata.getDocumentId()
            : null;
    write(
        claim(id == null ? "document" : id, jcas),
        out -> XmiCasSerializer.serialize(jcas.getCas(), out));
  }

  /** A name that no other document has, even on a file system that ignores case. */
  private synchronized String claim(String id, JCas jcas) {
    if (names.isEmpty()) {
      write(
          "TypeSystem.xml",
          out -> TypeSystemUtil.typeSystem2TypeSystemDescription(jcas.getTypeSystem()).toXML(out));
    }
    String name = id + ".xmi";
    for (int copy = 2; !names.add(name.toLowerCase(Locale.ROOT)); copy++) {
      name = id + "-" + copy + ".xmi";
    }
    return name;
  }

  private interface Xml {
    void writeTo(OutputStream out) throws IOException, SAXException;
  }

  private void write(String name, Xml xml) {
    try (OutputStream out =
        new BufferedOutputStream(Files.newOutputStream(folder.stage(name)), 1 << 16)) {
      xml.writeTo(out);
    } catch (IOException | SAXException e) {
      Throwable cause = e.getCause() == null ? e : e.getCause();
      throw new UncheckedIOException(
          Path.of(targetLocation, name) + ": cannot be written: " + cause.getMessage(),
          new IOException(e));
    }
  }

  @Override
  public void collectionProcessComplete() {
    folder.commit();
  }

  @Override
  public void destroy() {
    close();
  }

  @Override
  public void close() {
    folder.close();
  }
}
