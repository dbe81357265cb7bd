package org.termhood.uima;

import java.io.IOException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.uima.UIMAException;
import org.apache.uima.UIMAFramework;
import org.apache.uima.analysis_engine.AnalysisEngineDescription;
import org.apache.uima.collection.CollectionReaderDescription;
import org.apache.uima.collection.metadata.CasProcessorConfigurationParameterSettings;
import org.apache.uima.collection.metadata.CpeCasProcessor;
import org.apache.uima.collection.metadata.CpeCollectionReader;
import org.apache.uima.collection.metadata.CpeComponentDescriptor;
import org.apache.uima.collection.metadata.CpeDescription;
import org.apache.uima.collection.metadata.CpeDescriptorException;
import org.apache.uima.collection.metadata.NameValuePair;
import org.apache.uima.fit.factory.CollectionReaderFactory;
import org.apache.uima.resource.ResourceCreationSpecifier;
import org.apache.uima.resource.ResourceManager;
import org.apache.uima.resource.metadata.ResourceMetaData;
import org.apache.uima.util.XMLInputSource;
import org.apache.uima.util.XMLizable;
import org.jspecify.annotations.Nullable;
import org.termhood.text.InputException;
import org.termhood.uima.align.AlignedCas;
import org.termhood.uima.align.MemoryReader;

/**
 * The reader and the engines that a descriptor file names: an aggregate, or a collection processing
 * engine.
 */
public record PipelineFile(
    CollectionReaderDescription reader, List<AnalysisEngineDescription> engines) {

  /**
   * Reads a descriptor. An aggregate names no reader, and gets the one that suits its input views.
   */
  public static PipelineFile read(Path file) {
    if (!Files.isRegularFile(file)) {
      throw new InputException(file + ": no such file");
    }
    try {
      ResourceManager resources = UIMAFramework.newDefaultResourceManager();
      XMLizable root = UIMAFramework.getXMLParser().parse(new XMLInputSource(file.toFile()));
      if (root instanceof AnalysisEngineDescription engine) {
        engine.resolveImports(resources);
        return new PipelineFile(readerFor(engine), List.of(engine));
      }
      return of(
          UIMAFramework.getXMLParser().parseCpeDescription(new XMLInputSource(file.toFile())),
          resources);
    } catch (UIMAException | IOException | CpeDescriptorException | ClassCastException e) {
      throw new InputException(
          file + ": not a UIMA pipeline that can be run: " + e.getMessage(), e);
    }
  }

  private static CollectionReaderDescription readerFor(AnalysisEngineDescription engine)
      throws UIMAException {
    boolean bilingual =
        Arrays.stream(engine.getAnalysisEngineMetaData().getCapabilities())
            .anyMatch(capability -> capability.getInputSofas().length > 0);
    return bilingual
        ? CollectionReaderFactory.createReaderDescription(MemoryReader.class, AlignedCas.types())
        : CollectionReaderFactory.createReaderDescription(DocumentReader.class, Components.types());
  }

  private static PipelineFile of(CpeDescription cpe, ResourceManager resources)
      throws UIMAException, IOException, CpeDescriptorException {
    CpeCollectionReader source = cpe.getAllCollectionCollectionReaders()[0];
    List<AnalysisEngineDescription> engines = new ArrayList<>();
    for (CpeCasProcessor processor : cpe.getCpeCasProcessors().getAllCpeCasProcessors()) {
      engines.add(
          (AnalysisEngineDescription)
              load(
                  processor.getCpeComponentDescriptor(),
                  processor.getConfigurationParameterSettings(),
                  resources));
    }
    return new PipelineFile(
        (CollectionReaderDescription)
            load(source.getDescriptor(), source.getConfigurationParameterSettings(), resources),
        engines);
  }

  private static ResourceCreationSpecifier load(
      CpeComponentDescriptor descriptor,
      @Nullable CasProcessorConfigurationParameterSettings settings,
      ResourceManager resources)
      throws UIMAException, IOException {
    URL url = descriptor.findAbsoluteUrl(resources);
    ResourceCreationSpecifier component =
        (ResourceCreationSpecifier)
            UIMAFramework.getXMLParser().parseResourceSpecifier(new XMLInputSource(url));
    for (NameValuePair setting :
        settings == null ? new NameValuePair[0] : settings.getParameterSettings()) {
      component
          .getMetaData()
          .getConfigurationParameterSettings()
          .setParameterValue(setting.getName(), setting.getValue());
    }
    return component;
  }

  /**
   * Sets a parameter on the reader and on each engine that declares it.
   *
   * @return whether any does
   * @throws NumberFormatException if the parameter is a number and the value is not
   */
  public boolean set(String name, List<String> values) {
    boolean declared = set(reader.getMetaData(), name, values);
    for (AnalysisEngineDescription engine : engines) {
      declared |= set(engine.getMetaData(), name, values);
    }
    return declared;
  }

  private static boolean set(ResourceMetaData component, String name, List<String> values) {
    var parameter =
        component.getConfigurationParameterDeclarations().getConfigurationParameter(null, name);
    if (parameter == null) {
      return false;
    }
    String first = values.get(0);
    Object value =
        switch (parameter.getType()) {
          case "Integer" -> Integer.valueOf(first);
          case "Float" -> Float.valueOf(first);
          case "Boolean" -> Boolean.valueOf(first);
          default -> parameter.isMultiValued() ? values.toArray(new String[0]) : first;
        };
    component.getConfigurationParameterSettings().setParameterValue(name, value);
    return true;
  }

  /** A mandatory parameter that has no value yet, if there is one. */
  public Optional<String> unset() {
    return Stream.concat(
            Stream.of(reader.getMetaData()),
            engines.stream().map(AnalysisEngineDescription::getMetaData))
        .flatMap(
            component ->
                Arrays.stream(
                        component
                            .getConfigurationParameterDeclarations()
                            .getConfigurationParameters())
                    .filter(
                        parameter ->
                            parameter.isMandatory()
                                && component
                                        .getConfigurationParameterSettings()
                                        .getParameterValue(parameter.getName())
                                    == null)
                    .map(parameter -> parameter.getName()))
        .findFirst();
  }
}
