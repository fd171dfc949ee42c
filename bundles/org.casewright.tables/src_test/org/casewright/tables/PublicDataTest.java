package org.casewright.tables;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;

/** Public tables open with their published sizes. */
@EnabledIfEnvironmentVariable(named = "CASEWRIGHT_DATA", matches = ".+")
class PublicDataTest {
  private static final String ROWS_AND_COLUMNS =
      """
      multilabel/medical.arff 978 1494
      multilabel/emotions.arff 593 78
      multilabel/genbase.arff 662 1213
      multilabel/flags.arff 194 26
      multilabel/cal500.arff 502 242
      multilabel/Music.arff 592 77
      multilabel/VirusPseAAC.arff 207 446
      multilabel/MI.data 1700 124
      multilabel/MI.csv 1700 125
      multilabel/acute-inflammations.data 120 8
      multilabel/ai4i2020.csv 10000 14
      tables/breast-cancer.arff 286 10
      tables/breast-cancer.csv 286 10
      tables/primary-tumor.arff 339 18
      tables/mushroom.arff 8124 23
      tables/car.arff 1728 7
      tables/servo.arff 167 5
      tables/auto-mpg.arff 398 8
      tables/cal-housing.arff 20640 9
      tables/soybean.arff 683 36
      tables/zoo.arff 101 18
      tables/tic-tac-toe.arff 958 10
      tables/adult.data 32561 15
      tables/winequality-red.csv 1599 12
      with-ontology/travel/travel.txt 1024 10
      with-ontology/cbrkit-cars/cars-1k.csv 999 11
      with-ontology/cbrkit-cars/cars-1k.yaml 999 11
      with-ontology/cocktails/taxonomy.csv 22 12
      """;

  @Test
  void eachHasItsRowsAndColumns() {
    ROWS_AND_COLUMNS
        .lines()
        .forEach(
            expected -> {
              String name = expected.split(" ")[0];
              Path file = Path.of(System.getenv("CASEWRIGHT_DATA"), name);
              Table table = Samples.read(file);
              String solution = table.columns().get(2).name();
              assertEquals(
                  table.cases().size(),
                  Samples.read(file, "solution", solution).cases().size(),
                  name);
              assertEquals(
                  expected, name + " " + table.cases().size() + " " + table.columns().size());
            });
  }
}
