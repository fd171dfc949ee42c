<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.casewright</groupId>
    <artifactId>casewright</artifactId>
    <version>0.2.0-SNAPSHOT</version>
    <relativePath>../..</relativePath>
  </parent>
  <artifactId>org.casewright.thirdparty.owl</artifactId>
  <packaging>eclipse-plugin</packaging>
  <description>The OWL API, HermiT and RDF4J jars in one class loader, where ServiceLoader finds their parsers.</description>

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
                <item><groupId>net.sourceforge.owlapi</groupId><artifactId>owlapi-api</artifactId><version>5.5.1</version></item>
                <item><groupId>net.sourceforge.owlapi</groupId><artifactId>owlapi-apibinding</artifactId><version>5.5.1</version></item>
                <item><groupId>net.sourceforge.owlapi</groupId><artifactId>owlapi-impl</artifactId><version>5.5.1</version></item>
                <item><groupId>net.sourceforge.owlapi</groupId><artifactId>owlapi-oboformat</artifactId><version>5.5.1</version></item>
                <item><groupId>net.sourceforge.owlapi</groupId><artifactId>owlapi-parsers</artifactId><version>5.5.1</version></item>
                <item><groupId>net.sourceforge.owlapi</groupId><artifactId>owlapi-tools</artifactId><version>5.5.1</version></item>
                <item><groupId>net.sourceforge.owlapi</groupId><artifactId>org.semanticweb.hermit</artifactId><version>1.4.5.519</version><outputDirectory>target</outputDirectory></item>
                <item><groupId>com.github.ben-manes.caffeine</groupId><artifactId>caffeine</artifactId><version>3.1.8</version></item>
                <item><groupId>com.github.vsonnier</groupId><artifactId>hppcrt</artifactId><version>0.7.5</version></item>
                <item><groupId>org.apache.commons</groupId><artifactId>commons-rdf-api</artifactId><version>0.5.0</version></item>
                <item><groupId>javax.inject</groupId><artifactId>javax.inject</artifactId><version>1</version></item>
                <item><groupId>dk.brics.automaton</groupId><artifactId>automaton</artifactId><version>1.11-8</version></item>
                <item><groupId>org.apache.ws.commons.axiom</groupId><artifactId>axiom-api</artifactId><version>1.2.14</version></item>
                <item><groupId>org.apache.ws.commons.axiom</groupId><artifactId>axiom-c14n</artifactId><version>1.2.14</version></item>
                <item><groupId>org.apache.ws.commons.axiom</groupId><artifactId>axiom-dom</artifactId><version>1.2.14</version></item>
                <item><groupId>org.apache.ws.commons.axiom</groupId><artifactId>axiom-impl</artifactId><version>1.2.14</version></item>
                <item><groupId>org.apache.geronimo.specs</groupId><artifactId>geronimo-activation_1.1_spec</artifactId><version>1.1</version></item>
                <item><groupId>net.sf.trove4j</groupId><artifactId>trove4j</artifactId><version>3.0.3</version></item>
                <item><groupId>org.eclipse.rdf4j</groupId><artifactId>rdf4j-common-exception</artifactId><version>5.0.2</version></item>
                <item><groupId>org.eclipse.rdf4j</groupId><artifactId>rdf4j-common-io</artifactId><version>5.0.2</version></item>
                <item><groupId>org.eclipse.rdf4j</groupId><artifactId>rdf4j-common-text</artifactId><version>5.0.2</version></item>
                <item><groupId>org.eclipse.rdf4j</groupId><artifactId>rdf4j-model</artifactId><version>5.0.2</version></item>
                <item><groupId>org.eclipse.rdf4j</groupId><artifactId>rdf4j-model-api</artifactId><version>5.0.2</version></item>
                <item><groupId>org.eclipse.rdf4j</groupId><artifactId>rdf4j-model-vocabulary</artifactId><version>5.0.2</version></item>
                <item><groupId>org.eclipse.rdf4j</groupId><artifactId>rdf4j-rio-api</artifactId><version>5.0.2</version></item>
                <item><groupId>org.eclipse.rdf4j</groupId><artifactId>rdf4j-rio-turtle</artifactId><version>5.0.2</version></item>
                <item><groupId>no.hasmac</groupId><artifactId>hasmac-json-ld</artifactId><version>0.9.0</version></item>
                <item><groupId>org.glassfish</groupId><artifactId>jakarta.json</artifactId><version>2.0.1</version></item>
              </artifactItems>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <!-- HermiT's jar holds copies of its dependencies for Protégé, which nothing here can load. -->
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <version>3.1.0</version>
        <executions>
          <execution>
            <phase>initialize</phase>
            <goals><goal>run</goal></goals>
            <configuration>
              <target>
                <delete file="lib/org.semanticweb.hermit.jar"/>
                <zip destfile="lib/org.semanticweb.hermit.jar">
                  <zipfileset src="target/org.semanticweb.hermit.jar" excludes="*.jar"/>
                </zip>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
