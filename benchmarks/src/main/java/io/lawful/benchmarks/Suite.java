package io.lawful.benchmarks;

/** The groups of benchmarks. */
public enum Suite {
  MATCHING,
  STRATEGIES,
  ALGEBRA,
  LAWS,
  JOINS,
  PIPELINES,
  LIVE,
  SPARK,
  FEATURES,
  CHART;

  Benchmarks benchmarks() {
    return switch (this) {
      case MATCHING -> new MatchingBenchmarks();
      case STRATEGIES -> new StrategyBenchmarks();
      case ALGEBRA -> new AlgebraBenchmarks();
      case LAWS -> new LawsBenchmarks();
      case JOINS -> new JoinBenchmarks();
      case PIPELINES -> new PipelineBenchmarks();
      case LIVE -> new LiveBenchmarks();
      case SPARK -> new SparkBenchmarks();
      case FEATURES -> new FeatureBenchmarks();
      case CHART -> bench -> Chart.draw();
    };
  }
}
