package io.lawful.spark;

import java.util.Map;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.SparkSession;

/** Spark sessions that listen on loopback alone. */
final class Sessions {
  static final Map<String, String> KRYO =
      Map.of("spark.serializer", "org.apache.spark.serializer.KryoSerializer");
  static final Map<String, String> LOOPBACK =
      Map.of(
          "spark.driver.host", "127.0.0.1",
          "spark.driver.bindAddress", "127.0.0.1",
          "spark.ui.enabled", "false",
          "spark.sql.shuffle.partitions", "2",
          "spark.sql.warehouse.dir", "target/warehouse");

  private Sessions() {}

  static SparkSession start(String master, Map<String, String> settings) {
    SparkConf conf = new SparkConf().setMaster(master).setAppName("tests");
    LOOPBACK.forEach(conf::set);
    settings.forEach(conf::set);
    return SparkSession.builder().config(conf).getOrCreate();
  }

  static JavaSparkContext context(SparkSession session) {
    return JavaSparkContext.fromSparkContext(session.sparkContext());
  }
}
