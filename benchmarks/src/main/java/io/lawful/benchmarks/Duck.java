package io.lawful.benchmarks;

import io.vavr.control.Try;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.Statement;
import java.util.function.Supplier;
import org.duckdb.DuckDBAppender;
import org.duckdb.DuckDBConnection;

/** DuckDB in memory, with its tables loaded before anything is timed. */
final class Duck {
  private final DuckDBConnection connection =
      Try.of(() -> DriverManager.getConnection("jdbc:duckdb:").unwrap(DuckDBConnection.class))
          .get();

  /** Loads columns of longs, or of ints where their types say so. */
  Duck load(String table, String columns, long[]... values) {
    String[] types = columns.split(",", -1);
    Try.run(
            () -> {
              try (Statement statement = connection.createStatement()) {
                statement.execute("create table " + table + "(" + columns + ")");
              }
              try (DuckDBAppender rows = connection.createAppender("main", table)) {
                for (int row = 0; row < values[0].length; row++) {
                  rows.beginRow();
                  for (int column = 0; column < values.length; column++) {
                    if (types[column].endsWith(" int")) {
                      rows.append((int) values[column][row]);
                    } else {
                      rows.append(values[column][row]);
                    }
                  }
                  rows.endRow();
                }
              }
            })
        .get();
    return this;
  }

  /** A query that gives one number. */
  Supplier<Object> number(String sql) {
    return () ->
        Try.<Object>of(
                () -> {
                  try (Statement statement = connection.createStatement();
                      ResultSet result = statement.executeQuery(sql)) {
                    result.next();
                    return result.getLong(1);
                  }
                })
            .get();
  }
}
