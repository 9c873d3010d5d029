package io.lawful.joins.internal.data;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.classfile.ClassFile;
import java.lang.classfile.CompoundElement;
import java.lang.classfile.Instruction;
import java.util.List;
import org.checkerframework.checker.nullness.qual.Nullable;

/** Reads a method's instructions, for the facts about it that reflection does not report. */
public final class Bytecode {
  private Bytecode() {}

  /**
   * A method's instructions, or none if the class file or the method cannot be found.
   *
   * @param className a binary or an internal name
   */
  public static List<Instruction> readInstructions(
      @Nullable ClassLoader loader, String className, String methodName, String descriptor) {
    try (InputStream classFile =
        (loader == null ? ClassLoader.getSystemClassLoader() : loader)
            .getResourceAsStream(className.replace('.', '/') + ".class")) {
      return classFile == null
          ? List.of()
          : ClassFile.of().parse(classFile.readAllBytes()).methods().stream()
              .filter(method ->
                  method.methodName().equalsString(methodName)
                      && method.methodType().equalsString(descriptor))
              .flatMap(method -> method.code().stream())
              .flatMap(CompoundElement::elementStream)
              .filter(Instruction.class::isInstance)
              .map(element -> (Instruction) element)
              .toList();
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }
}
