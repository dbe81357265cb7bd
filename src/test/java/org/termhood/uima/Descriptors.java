package org.termhood.uima;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.io.StringWriter;
import java.lang.reflect.Field;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.uima.analysis_component.AnalysisComponent;
import org.apache.uima.collection.CollectionReader;
import org.apache.uima.fit.descriptor.ResourceMetaData;
import org.apache.uima.fit.factory.AnalysisEngineFactory;
import org.apache.uima.fit.factory.CollectionReaderFactory;
import org.apache.uima.fit.factory.TypeSystemDescriptionFactory;
import org.apache.uima.resource.ResourceCreationSpecifier;
import org.apache.uima.resource.metadata.ProcessingResourceMetaData;
import org.apache.uima.resource.metadata.TypeSystemDescription;

/**
 * Generates each component's descriptor, and the manual's page of components, from the code and its
 * Javadoc.
 */
final class Descriptors {
  private static final String JAVADOC = "/\\*\\*((?:(?!\\*/).)*)\\*/\\s*";

  private Descriptors() {}

  /** The content that each generated file should have. */
  static Map<Path, String> generate() throws Exception {
    Map<Path, String> files = new TreeMap<>();
    StringBuilder manual =
        new StringBuilder(
            "# Components\n\nThis page and `descriptors/` are generated from the code; [UIMA](uima.md) shows the components in use.\n");
    for (Class<?> component : components()) {
      ResourceCreationSpecifier description = describe(component);
      StringWriter xml = new StringWriter();
      description.toXML(xml);
      files.put(
          Path.of("descriptors", component.getSimpleName() + ".xml"),
          xml.toString().replaceAll("(?m)^\\s*\\R", "").replace("\r\n", "\n").strip() + "\n");
      manual.append(section(component, description));
    }
    files.put(Path.of("docs/components.md"), manual.toString());
    return files;
  }

  private static List<Class<?>> components() {
    return new ClassFileImporter()
        .importPackages("org.termhood.uima").stream()
            .filter(type -> type.isAnnotatedWith(ResourceMetaData.class))
            .<Class<?>>map(type -> type.reflect())
            .sorted(
                Comparator.comparing((Class<?> type) -> type.getPackageName())
                    .thenComparing(Class::getSimpleName))
            .toList();
  }

  private static ResourceCreationSpecifier describe(Class<?> component) throws Exception {
    TypeSystemDescription types =
        component.getPackageName().endsWith(".align")
            ? TypeSystemDescriptionFactory.createTypeSystemDescription(
                "org.termhood.type.Terminology", "org.termhood.type.Alignment")
            : Components.types();
    ResourceCreationSpecifier description =
        CollectionReader.class.isAssignableFrom(component)
            ? CollectionReaderFactory.createReaderDescription(
                component.asSubclass(CollectionReader.class), types)
            : AnalysisEngineFactory.createEngineDescription(
                component.asSubclass(AnalysisComponent.class), types);
    ProcessingResourceMetaData metadata = (ProcessingResourceMetaData) description.getMetaData();
    metadata.setDescription(javadoc(component, JAVADOC + "@"));
    metadata.setVendor("Termhood");
    metadata.setVersion(null);
    metadata.setTypePriorities(null);
    metadata.setFsIndexCollection(null);
    for (var parameter :
        metadata.getConfigurationParameterDeclarations().getConfigurationParameters()) {
      parameter.setDescription(describe(component, parameter.getName()));
    }
    return description;
  }

  private static String describe(Class<?> component, String parameter) throws Exception {
    for (Class<?> type = component;
        type.getName().startsWith("org.termhood");
        type = type.getSuperclass()) {
      for (Field field : type.getDeclaredFields()) {
        if (field.getName().startsWith("PARAM_") && parameter.equals(field.get(null))) {
          return javadoc(type, JAVADOC + "public static final String " + field.getName() + "\\b");
        }
      }
    }
    return "As in DKPro Core's `SegmenterBase`.";
  }

  private static String javadoc(Class<?> type, String pattern) throws IOException {
    Matcher matcher =
        Pattern.compile(pattern, Pattern.DOTALL)
            .matcher(
                Files.readString(
                    Path.of("src/main/java", type.getName().replace('.', '/') + ".java")));
    assertThat(matcher.find()).as("Javadoc for %s in %s", pattern, type).isTrue();
    return matcher
        .group(1)
        .replaceAll("\\s*\\n\\s*\\*", " ")
        .replaceAll("\\{@\\w+\\s+#?([^}]*)}", "`$1`")
        .replace("<p>", "")
        .replaceAll("\\s+", " ")
        .strip();
  }

  private static String section(Class<?> component, ResourceCreationSpecifier description) {
    var metadata = description.getMetaData();
    StringBuilder section =
        new StringBuilder(
            "\n## "
                + metadata.getName()
                + "\n\n`"
                + component.getName()
                + "`. "
                + metadata.getDescription()
                + "\n");
    var parameters = metadata.getConfigurationParameterDeclarations().getConfigurationParameters();
    if (parameters.length > 0) {
      section.append("\n| Parameter | Default | Meaning |\n| --- | --- | --- |\n");
    }
    for (var parameter : parameters) {
      Object value =
          metadata.getConfigurationParameterSettings().getParameterValue(parameter.getName());
      Object single =
          value instanceof Object[] values ? values[0].toString().replaceAll(".*\\.", "") : value;
      String shown =
          single != null ? "`" + single + "`" : parameter.isMandatory() ? "required" : "";
      section.append(
          "| `"
              + parameter.getName()
              + "` | "
              + shown
              + " | "
              + parameter.getDescription().replace("|", "\\|")
              + " |\n");
    }
    return section.toString();
  }
}
