package io.lawful.docs;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaPackage;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ArchitectureTest {
  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .importPackages("io.lawful");
  private static final List<String> JOINS_PACKAGE_ORDER =
      List.of("data", "plan", "state", "operator", "fixpoint", "runtime", "replication");

  @Test
  void eachInternalPackageOfJoinsDependsOnlyOnEarlierOnes() {
    List<String> packages =
        JOINS_PACKAGE_ORDER.stream().map(name -> "io.lawful.joins.internal." + name).toList();
    assertThat(CLASSES.getPackage("io.lawful.joins.internal").getSubpackages())
        .map(JavaPackage::getName)
        .containsExactlyInAnyOrderElementsOf(packages);
    for (int index = 0; index < packages.size() - 1; index++) {
      noClasses()
          .that()
          .resideInAPackage(packages.get(index))
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(packages.subList(index + 1, packages.size()).toArray(String[]::new))
          .check(CLASSES);
    }
  }

  @Test
  void theInternalsOfJoinsUseOnlyTheValueTypesOfItsApi() {
    noClasses()
        .that()
        .resideInAPackage("io.lawful.joins.internal..")
        .should()
        .dependOnClassesThat()
        .haveNameMatching(
            "io\\.lawful\\.joins\\.(?!(Key|JoinKind|JoinSide|Progress|StreamProperty|Run\\$Step|Run)$)[\\w$]+")
        .check(CLASSES);
  }

  @ParameterizedTest
  @ValueSource(strings = {"algebra", "laws", "joins", "matching"})
  void noModuleImportsAnothersInternals(String module) {
    noClasses()
        .that()
        .resideOutsideOfPackage("io.lawful." + module + "..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("io.lawful." + module + ".internal..")
        .check(CLASSES);
  }
}
