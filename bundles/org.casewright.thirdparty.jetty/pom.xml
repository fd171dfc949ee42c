<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.casewright</groupId>
    <artifactId>casewright</artifactId>
    <version>0.2.0-SNAPSHOT</version>
    <relativePath>../..</relativePath>
  </parent>
  <artifactId>org.casewright.thirdparty.jetty</artifactId>
  <packaging>eclipse-plugin</packaging>
  <description>The unmodified Jetty jars. Their own manifests ask for SLF4J 2, of which they use only what 1.7 has.</description>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <phase>initialize</phase>
            <goals><goal>copy</goal></goals>
            <configuration>
              <outputDirectory>lib</outputDirectory>
              <stripVersion>true</stripVersion>
              <overWriteReleases>true</overWriteReleases>
              <silent>true</silent>
              <!-- Keep in step with Bundle-ClassPath. -->
              <artifactItems>
                <item><groupId>org.eclipse.jetty</groupId><artifactId>jetty-http</artifactId><version>12.1.15</version></item>
                <item><groupId>org.eclipse.jetty</groupId><artifactId>jetty-io</artifactId><version>12.1.15</version></item>
                <item><groupId>org.eclipse.jetty</groupId><artifactId>jetty-server</artifactId><version>12.1.15</version></item>
                <item><groupId>org.eclipse.jetty</groupId><artifactId>jetty-util</artifactId><version>12.1.15</version></item>
              </artifactItems>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
