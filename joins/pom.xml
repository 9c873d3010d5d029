<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.lawful</groupId>
    <artifactId>lawful-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>lawful-joins</artifactId>
  <description>Tables, joins and pipelines, and the engine that runs them.</description>

  <properties>
    <module.name>io.lawful.joins</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.lawful</groupId>
      <artifactId>lawful-algebra</artifactId>
    </dependency>
    <dependency>
      <groupId>it.unimi.dsi</groupId>
      <artifactId>fastutil-core</artifactId>
    </dependency>
    <dependency>
      <groupId>io.lawful</groupId>
      <artifactId>lawful-laws</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
