package io.lawful.spark.example;

import io.lawful.algebra.instances.Integers;
import io.lawful.joins.Table;
import io.lawful.spark.SparkEngine;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

// quote revenue-job
public final class RevenueJob {
  private RevenueJob() {}

  public static void main(String[] directories) {
    SparkSession spark = SparkSession.builder().getOrCreate();
    SparkEngine engine = SparkEngine.of(spark);

    Dataset<Row> orders = spark.read().schema("customer long, cents long").csv(directories[0]);
    Dataset<Row> customers = spark.read().schema("id long, region string").csv(directories[1]);
    Table<Long, Long> cents = engine.table(orders, row -> row.getLong(0), row -> row.getLong(1));
    Table<Long, String> regions =
        engine.table(customers, row -> row.getLong(0), row -> row.getString(1));

    Table<String, Long> revenue = regions.swap().compose(cents).aggregate(Integers.longSum());

    engine
        .toDataset(revenue, scala.Tuple2::new, Encoders.tuple(Encoders.STRING(), Encoders.LONG()))
        .write()
        .csv(directories[2]);
    spark.stop();
  }
}
// end quote
