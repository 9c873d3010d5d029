package io.lawful.matching.cli.output;

import io.lawful.matching.cli.input.FileReference;
import io.lawful.matching.cli.input.InvalidInputException;
import io.vavr.control.Try;
import java.io.Closeable;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The files that a run writes. Each is written to a temporary file beside it, which is renamed when
 * the run is done.
 */
public final class AtomicOutputFiles implements Closeable {
  private final List<Path> inputs;
  private final Map<Path, Path> temporaryFiles = new LinkedHashMap<>();
  private final List<OutputStream> streams = new ArrayList<>();

  public AtomicOutputFiles(Stream<String> inputs) {
    this.inputs =
        inputs
            .flatMap(name ->
                Try.of(() -> Path.of(FileReference.parse(name).path()).toRealPath()).toJavaStream())
            .toList();
  }

  public OutputStream open(String file) throws IOException {
    if (FileReference.parse(file).isWorkbook()) {
      throw new InvalidInputException(
          "cannot write " + file + ": results are CSV, so give the file a name that ends in .csv");
    }
    Path given = Path.of(file).toAbsolutePath().normalize();
    boolean isDevice = Files.exists(given) && !Files.isRegularFile(given);
    Path target = Files.isRegularFile(given) ? given.toRealPath() : given;
    if (!isDevice && (inputs.contains(target) || temporaryFiles.containsKey(target))) {
      throw new InvalidInputException(
          "cannot write " + file + ": this run reads it, or writes something else there");
    }
    Path temporary =
        isDevice
            ? target
            : target.resolveSibling(
                "." + target.getFileName() + "." + ProcessHandle.current().pid() + ".part");
    try {
      streams.add(new java.io.FileOutputStream(temporary.toFile()));
    } catch (FileNotFoundException unwritable) {
      throw new InvalidInputException(
          "cannot write "
              + String.valueOf(unwritable.getMessage()).replace(temporary.toString(), file));
    }
    if (!isDevice) {
      temporary.toFile().deleteOnExit();
      temporaryFiles.put(target, temporary);
      // A result that was private stays so.
      if (Files.exists(target)
          && target.getFileSystem().supportedFileAttributeViews().contains("posix")) {
        Files.setPosixFilePermissions(temporary, Files.getPosixFilePermissions(target));
      }
    }
    return streams.get(streams.size() - 1);
  }

  public void publish() throws IOException {
    closeStreams();
    for (Map.Entry<Path, Path> file : temporaryFiles.entrySet()) {
      Files.move(file.getValue(), file.getKey(), StandardCopyOption.ATOMIC_MOVE);
    }
  }

  private void closeStreams() throws IOException {
    for (OutputStream stream : streams) {
      stream.close();
    }
  }

  @Override
  public void close() throws IOException {
    closeStreams();
    for (Path temporary : temporaryFiles.values()) {
      Files.deleteIfExists(temporary);
    }
  }
}
