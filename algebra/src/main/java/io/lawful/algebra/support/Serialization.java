package io.lawful.algebra.support;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.ObjectStreamClass;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.function.Consumer;
import org.checkerframework.checker.nullness.qual.Nullable;

/** Java serialization in memory. A failure is an {@link UncheckedIOException}. */
public final class Serialization {
  private Serialization() {}

  /** A value after a round trip. It has the classes of the original, whichever loader has them. */
  @SuppressWarnings("unchecked") // What is read is what was just written.
  public static <T> T copy(T value) {
    Queue<Class<?>> writtenClasses = new ArrayDeque<>();
    return (T) read(write(value, writtenClasses::add), writtenClasses);
  }

  /** A value's bytes. */
  public static byte[] write(@Nullable Object value) {
    return write(value, _ -> {});
  }

  private static byte[] write(@Nullable Object value, Consumer<Class<?>> classListener) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ObjectOutputStream out =
        new ObjectOutputStream(bytes) {
          @Override
          protected void annotateClass(Class<?> type) {
            classListener.accept(type);
          }

          @Override
          protected void annotateProxyClass(Class<?> type) {
            classListener.accept(type);
          }
        }) {
      out.writeObject(value);
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
    return bytes.toByteArray();
  }

  /**
   * The value of bytes that {@link #write} made. Classes are resolved by the thread's context class
   * loader first.
   */
  public static Object read(byte[] bytes) {
    return read(bytes, new ArrayDeque<>());
  }

  /** {@code writtenClasses} is empty, or holds the stream's classes in the order of the stream. */
  private static Object read(byte[] bytes, Queue<Class<?>> writtenClasses) {
    try (ObjectInputStream in =
        new ObjectInputStream(new ByteArrayInputStream(bytes)) {
          @Override
          protected Class<?> resolveClass(ObjectStreamClass descriptor)
              throws IOException, ClassNotFoundException {
            if (!writtenClasses.isEmpty()) {
              return writtenClasses.remove();
            }
            try {
              return Class.forName(
                  descriptor.getName(), false, Thread.currentThread().getContextClassLoader());
            } catch (ClassNotFoundException _) {
              return super.resolveClass(descriptor);
            }
          }

          @Override
          protected Class<?> resolveProxyClass(String[] interfaces)
              throws IOException, ClassNotFoundException {
            return writtenClasses.isEmpty()
                ? super.resolveProxyClass(interfaces)
                : writtenClasses.remove();
          }
        }) {
      return in.readObject();
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    } catch (ClassNotFoundException | ClassCastException failure) {
      throw new UncheckedIOException(new IOException(failure));
    }
  }
}
