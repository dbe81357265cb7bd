package org.termhood;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .withImportOption(
              location -> !location.matches(Pattern.compile(".*/target/[^/]*test[^/]*/.*")))
          .importPackages("org.termhood");

  private static final String[] FRONT_ENDS = {
    "org.termhood.cli..", "org.termhood.spark..", "org.termhood.benchmark.."
  };
  private static final String[] COMPONENTS = {"org.termhood.uima..", "org.termhood.type.."};

  @Test
  void theScienceKnowsNeitherUimaNorTheComponents() {
    noClasses()
        .that()
        .resideOutsideOfPackages(FRONT_ENDS)
        .and()
        .resideOutsideOfPackages(COMPONENTS)
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            "org.apache.uima..", "org.dkpro..", "de.tudarmstadt..", COMPONENTS[0], COMPONENTS[1])
        .check(PRODUCT);
  }

  @Test
  void nothingBelowTheFrontEndsKnowsThem() {
    noClasses()
        .that()
        .resideOutsideOfPackages(FRONT_ENDS)
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(FRONT_ENDS)
        .orShould()
        .dependOnClassesThat()
        .resideInAPackage("picocli..")
        .check(PRODUCT);
  }

  @Test
  void onlyTheSparkJobsNeedSpark() {
    noClasses()
        .that()
        .resideOutsideOfPackage("org.termhood.spark..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            "org.termhood.spark..", "org.apache.spark..", "org.apache.hadoop..", "scala..")
        .check(PRODUCT);
  }

  @Test
  void packagesFormNoCycle() {
    slices().matching("org.termhood.(*)..").should().beFreeOfCycles().check(PRODUCT);
  }
}
