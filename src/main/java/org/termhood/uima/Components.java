package org.termhood.uima;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.uima.UIMAException;
import org.apache.uima.UimaContext;
import org.apache.uima.analysis_component.AnalysisComponent;
import org.apache.uima.analysis_engine.AnalysisEngineDescription;
import org.apache.uima.collection.CollectionReader;
import org.apache.uima.fit.factory.AnalysisEngineFactory;
import org.apache.uima.fit.factory.CollectionReaderFactory;
import org.apache.uima.fit.factory.TypeSystemDescriptionFactory;
import org.apache.uima.fit.factory.UimaContextFactory;
import org.apache.uima.resource.ResourceInitializationException;
import org.apache.uima.resource.metadata.TypeSystemDescription;
import org.apache.uima.resource.metadata.impl.FsIndexCollection_impl;
import org.apache.uima.resource.metadata.impl.TypePriorities_impl;
import org.apache.uima.util.CasCreationUtils;
import org.jspecify.annotations.Nullable;

/**
 * Assembles components. Parameters are given as names and values in turn, and one whose value is
 * null is left at its default.
 */
public final class Components {
  private Components() {}

  /** Termhood's types and DKPro's, by name, which is much faster than uimaFIT's class path scan. */
  public static TypeSystemDescription types() {
    return TypeSystemDescriptionFactory.createTypeSystemDescription(
        "org.termhood.type.Terminology");
  }

  /** Does the work that UIMA does only for its first CAS. */
  public static void warmUp() {
    try {
      CasCreationUtils.createCas(types(), null, null).getJCas();
    } catch (UIMAException e) {
      throw new IllegalStateException(e);
    }
  }

  /** The description of one annotator. */
  public static AnalysisEngineDescription engine(
      Class<? extends AnalysisComponent> type, @Nullable Object... parameters) {
    try {
      // Without priorities and indexes of its own, uimaFIT would search the class path for them.
      return AnalysisEngineFactory.createEngineDescription(
          type,
          types(),
          new TypePriorities_impl(),
          new FsIndexCollection_impl(),
          null,
          given(parameters));
    } catch (ResourceInitializationException e) {
      throw new IllegalStateException(e);
    }
  }

  /** A reader, at its first document. */
  public static CollectionReader reader(
      Class<? extends CollectionReader> type, @Nullable Object... parameters) {
    try {
      return CollectionReaderFactory.createReader(type, types(), given(parameters));
    } catch (ResourceInitializationException e) {
      throw new IllegalStateException(e);
    }
  }

  /** The description of engines that run one after the other. They become part of it. */
  public static AnalysisEngineDescription sequence(List<AnalysisEngineDescription> engines) {
    // The aggregate needs each type system once, and would resolve and merge every copy.
    Set<TypeSystemDescription> seen = new HashSet<>();
    for (AnalysisEngineDescription engine : engines) {
      if (engine.isPrimitive() && !seen.add(engine.getAnalysisEngineMetaData().getTypeSystem())) {
        engine.getAnalysisEngineMetaData().setTypeSystem(null);
      }
    }
    try {
      return AnalysisEngineFactory.createEngineDescription(
          engines.toArray(AnalysisEngineDescription[]::new));
    } catch (ResourceInitializationException e) {
      throw new IllegalStateException(e);
    }
  }

  /**
   * Initialises a component that is called directly, as one consumer is by all threads of a run.
   */
  public static <T extends AnalysisComponent> T initialized(
      T component, @Nullable Object... parameters) {
    try {
      UimaContext context = UimaContextFactory.createUimaContext(given(parameters));
      component.initialize(context);
      return component;
    } catch (ResourceInitializationException e) {
      throw new IllegalStateException(e);
    }
  }

  private static Object[] given(@Nullable Object... parameters) {
    List<Object> given = new ArrayList<>();
    for (int i = 0; i < parameters.length; i += 2) {
      Object value = parameters[i + 1];
      if (value != null) {
        given.add(String.valueOf(parameters[i]));
        given.add(value instanceof Path || value instanceof Enum<?> ? value.toString() : value);
      }
    }
    return given.toArray();
  }
}
