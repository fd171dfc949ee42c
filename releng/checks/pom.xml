<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.casewright</groupId>
    <artifactId>casewright</artifactId>
    <version>0.2.0-SNAPSHOT</version>
    <relativePath>../..</relativePath>
  </parent>
  <artifactId>checks</artifactId>
  <packaging>pom</packaging>
  <description>Lints all hand-written sources. As a module of its own, it holds up no bundle's build.</description>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-checkstyle-plugin</artifactId>
        <version>3.6.0</version>
        <dependencies>
          <dependency>
            <groupId>com.puppycrawl.tools</groupId>
            <artifactId>checkstyle</artifactId>
            <version>12.3.1</version>
          </dependency>
        </dependencies>
        <configuration>
          <configLocation>${root}/releng/checks/checkstyle.xml</configLocation>
          <sourceDirectories><directory>${root}</directory></sourceDirectories>
          <includes>bundles/*/src/**/*.java,bundles/*/src_test/**/*.java,releng/*/*.java,releng/*/src/**/*.java,releng/*/src_test/**/*.java</includes>
          <includeResources>false</includeResources>
          <includeTestResources>false</includeTestResources>
          <consoleOutput>true</consoleOutput>
        </configuration>
        <executions>
          <execution>
            <phase>validate</phase>
            <goals><goal>check</goal></goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
