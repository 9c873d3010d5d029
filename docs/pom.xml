<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.lawful</groupId>
    <artifactId>lawful-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>lawful-docs</artifactId>
  <description>The reference implementations and examples that the manual quotes.</description>

  <properties>
    <module.name>io.lawful.docs</module.name>
    <maven.install.skip>true</maven.install.skip>
    <maven.javadoc.skip>true</maven.javadoc.skip>
    <maven.source.skip>true</maven.source.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.lawful</groupId>
      <artifactId>lawful-joins</artifactId>
    </dependency>
    <dependency>
      <groupId>io.lawful</groupId>
      <artifactId>lawful-matching</artifactId>
    </dependency>
    <dependency>
      <groupId>io.lawful</groupId>
      <artifactId>lawful-laws</artifactId>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>tools.aqua</groupId>
      <artifactId>z3-turnkey</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.ow2.asm</groupId>
      <artifactId>asm-analysis</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
