<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>clusterbook</groupId>
    <artifactId>clusterbook</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>calculator-wasm</artifactId>
  <name>Clusterbook estimation core</name>

  <properties>
    <!-- Only browser builds with one of these words in their file's name are compiled. -->
    <teavm.only>.</teavm.only>
  </properties>

  <dependencies>
    <!-- Provided: only the browser builds need TeaVM and XZ, so they stay out of the generator's jar. -->
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-classlib</artifactId>
      <version>${teavm.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.tukaani</groupId>
      <artifactId>xz</artifactId>
      <version>1.12</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.yaml</groupId>
      <artifactId>snakeyaml</artifactId>
      <version>2.5</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- The generator's tests share this module's test helpers. -->
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <executions>
          <execution>
            <goals><goal>test-jar</goal></goals>
            <configuration>
              <!-- Maven resolves this jar even when the tests are skipped. -->
              <skip>false</skip>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- -Dteavm.skip leaves the browser builds out of a quick run. -->
    <profile>
      <id>browser</id>
      <activation>
        <property>
          <name>!teavm.skip</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <version>3.6.2</version>
            <executions>
              <execution>
                <id>browser-builds</id>
                <phase>process-classes</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <executable>${java.home}/bin/java</executable>
                  <classpathScope>compile</classpathScope>
                  <arguments>
                    <argument>-XX:TieredStopAtLevel=1</argument>
                    <argument>-XX:+UseParallelGC</argument>
                    <argument>-classpath</argument>
                    <classpath/>
                    <argument>clusterbook.calculator.browser.compiler.BrowserBuilds</argument>
                    <argument>${project.build.outputDirectory}/clusterbook/calculator</argument>
                    <!-- The launcher's build folder and the tests' share this cache. -->
                    <argument>${project.basedir}/target/browser-builds</argument>
                    <argument>${project.build.outputDirectory}/clusterbook/embed</argument>
                    <argument>${teavm.only}</argument>
                  </arguments>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
