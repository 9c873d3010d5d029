package io.lawful.laws;

import io.lawful.algebra.Aggregator;
import io.lawful.algebra.Replicated;
import io.lawful.algebra.Structure;
import io.vavr.collection.List;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.stream.Stream;

/** What the algebra module offers, found by reflection. */
final class PublicApi {
  private PublicApi() {}

  /** The public classes of one package: "" for the root, or a name such as ".compose". */
  static List<Class<?>> classesIn(String subpackage) {
    String name = Structure.class.getPackageName() + subpackage;
    return List.ofAll(
        org.junit.platform.commons.support.ReflectionSupport.findAllClassesInPackage(
            name,
            type -> type.getPackageName().equals(name) && Modifier.isPublic(type.getModifiers()),
            any -> true));
  }

  /** The public methods that make a structure, a replicated type or an aggregator. */
  static List<Method> factoriesIn(String... subpackages) {
    return List.of(subpackages)
        .flatMap(PublicApi::classesIn)
        .flatMap(type -> List.of(type.getDeclaredMethods()))
        .filter(method -> Modifier.isPublic(method.getModifiers()) && !isRecordField(method))
        .filter(method ->
            Stream.of(Structure.class, Replicated.class, Aggregator.class)
                .anyMatch(type -> type.isAssignableFrom(method.getReturnType())))
        .sortBy(Method::toString);
  }

  private static boolean isRecordField(Method method) {
    Class<?> owner = method.getDeclaringClass();
    return owner.isRecord()
        && List.of(owner.getRecordComponents()).exists(field -> field.getAccessor().equals(method));
  }

  static String nameOf(Method method) {
    return method.getDeclaringClass().getSimpleName() + "." + method.getName();
  }
}
