package io.lawful.laws.internal.proof;

import io.vavr.control.Option;
import io.vavr.control.Try;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** A method's bytecode, found as the JVM would find it. */
record Code(Class<?> owner, MethodNode method) {
  private static final ClassValue<List<MethodNode>> METHODS =
      new ClassValue<>() {
        @Override
        protected List<MethodNode> computeValue(Class<?> type) {
          ClassNode node = new ClassNode();
          try (InputStream bytes =
              type.getResourceAsStream("/" + Type.getInternalName(type) + ".class")) {
            if (bytes == null) {
              throw new Stop.Unsupported(type.getName() + ", which has no class file");
            }
            new ClassReader(bytes).accept(node, ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
          } catch (IOException failure) {
            throw new UncheckedIOException(failure);
          }
          // The first use of an instruction list fills its cache, which threads must not race for.
          node.methods.stream()
              .filter(method -> method.instructions.size() > 0)
              .forEach(method -> method.instructions.indexOf(method.instructions.getFirst()));
          return node.methods;
        }
      };

  /** The class that code in another class means by a name such as {@code java/lang/Long}. */
  static Class<?> load(Class<?> site, String name) {
    return Try.<Class<?>>of(
            () -> Class.forName(name.replace('/', '.'), false, site.getClassLoader()))
        .getOrElseThrow(() -> new Stop.Unsupported(name + ", which cannot be loaded"));
  }

  /** Runs a class's static initializer, as the JVM does on first use, and throws if that fails. */
  static void initialize(Class<?> type) {
    try {
      Class.forName(type.getName(), true, type.getClassLoader());
    } catch (ClassNotFoundException _) {
      throw new Stop.Unsupported(type.getName() + ", which cannot be loaded");
    } catch (Error _) {
      // The first use and later ones throw different subclasses.
      throw new Stop.Thrown(LinkageError.class, new Value.Instance(LinkageError.class, Map.of()));
    }
  }

  /** The method that a class declares or inherits under a name and descriptor. */
  static Code resolve(Class<?> type, String signature) {
    return find(type, signature, code -> true);
  }

  /** What a virtual call of this method runs on an object of a class. */
  Code overriddenIn(Class<?> type) {
    if (is(Opcodes.ACC_PRIVATE | Opcodes.ACC_FINAL)) {
      return this;
    }
    Code found =
        find(type, signature(), code -> !code.is(Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC));
    if (!is(Opcodes.ACC_PUBLIC | Opcodes.ACC_PROTECTED)
        && !found.owner.getPackageName().equals(owner.getPackageName())) {
      throw new Stop.Unsupported(this + ", which another package may or may not override");
    }
    return found;
  }

  private static Code find(Class<?> type, String signature, Predicate<Code> eligible) {
    for (Class<?> each = type; each != null; each = each.getSuperclass()) {
      Option<Code> own = declared(each, signature).filter(eligible);
      if (own.isDefined()) {
        return own.get();
      }
    }
    io.vavr.collection.List<Code> inherited =
        supertypes(type)
            .distinct()
            .filter(Class::isInterface)
            .flatMap(face -> declared(face, signature))
            .filter(code -> !code.is(Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC));
    io.vavr.collection.List<Code> nearest =
        inherited.filter(code ->
            inherited.forAll(
                other -> other.owner == code.owner || !code.owner.isAssignableFrom(other.owner)));
    io.vavr.collection.List<Code> defaults = nearest.filter(code -> !code.is(Opcodes.ACC_ABSTRACT));
    return (defaults.size() == 1 ? defaults : nearest.removeAll(defaults))
        .headOption()
        .orElse(() -> declared(Object.class, signature))
        .getOrElseThrow(
            () -> new Stop.Unsupported("a call to " + type.getName() + "." + signature));
  }

  static io.vavr.collection.List<Class<?>> supertypes(Class<?> type) {
    return io.vavr.collection.List.<Class<?>>of(type.getInterfaces())
        .appendAll(Option.of(type.getSuperclass()))
        .flatMap(Code::supertypes)
        .prepend(type);
  }

  private static Option<Code> declared(Class<?> type, String signature) {
    // A lambda's class has only the method that it implements.
    return type.isHidden() && type.isSynthetic()
        ? Option.none()
        : io.vavr.collection.List.ofAll(METHODS.get(type))
            .find(method -> signature.equals(method.name + method.desc))
            .map(method -> new Code(type, method));
  }

  String signature() {
    return method.name + method.desc;
  }

  /** Whether it has any of these access flags. */
  boolean is(int flags) {
    return (method.access & flags) != 0;
  }

  @Override
  public String toString() {
    return owner.getName() + "." + method.name;
  }
}
