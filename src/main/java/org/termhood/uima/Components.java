package org.termhood.uima;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.uima.UimaContext;
import org.apache.uima.analysis_component.AnalysisComponent;
import org.apache.uima.analysis_engine.AnalysisEngineDescription;
import org.apache.uima.fit.factory.AnalysisEngineFactory;
import org.apache.uima.fit.factory.TypeSystemDescriptionFactory;
import org.apache.uima.fit.factory.UimaContextFactory;
import org.apache.uima.resource.ResourceInitializationException;
import org.apache.uima.resource.metadata.TypeSystemDescription;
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

  /** The description of one annotator. */
  public static AnalysisEngineDescription engine(
      Class<? extends AnalysisComponent> type, @Nullable Object... parameters) {
    try {
      return AnalysisEngineFactory.createEngineDescription(type, types(), given(parameters));
    } catch (ResourceInitializationException e) {
      throw new IllegalStateException(e);
    }
  }

  /** The description of engines that run one after the other. */
  public static AnalysisEngineDescription sequence(List<AnalysisEngineDescription> engines) {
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
