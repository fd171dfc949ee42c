package org.casewright.model;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.casewright.discovery.mine.MiningRun;
import org.casewright.discovery.review.ItemsetReport;
import org.casewright.discovery.settings.MinSupport;
import org.casewright.discovery.settings.MiningSettings;
import org.casewright.discovery.settings.MiningSettings.Around;
import org.casewright.discovery.settings.MiningSettings.CaseFilter;
import org.casewright.discovery.settings.MiningSettings.ItemsetFilter;
import org.casewright.discovery.settings.MiningSettings.PairFilter;
import org.casewright.discovery.settings.MiningSettings.PropertyFilter;
import org.casewright.discovery.settings.PairChoice;
import org.casewright.mining.Keep;
import org.casewright.runtime.InputException;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Symbols;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RunFileTest {
  @Test
  void aRunReadsBackAsItWasWritten(@TempDir Path folder) throws IOException {
    Around around =
        new Around(
            new Description(Map.of("height", Range.point(40), "soil", Symbols.of("clay"))), 30);
    MiningRun run =
        Seedlings.mine(
            Seedlings.write(folder, 40),
            new MiningSettings(
                new CaseFilter(List.of("height >= 3"), List.of(), Optional.of(around)),
                Map.of(),
                new PropertyFilter(List.of("light", "height", "soil"), List.of("soil = clay")),
                new PairFilter(PairChoice.parse("nearest:9"), List.of("soil"), List.of("light")),
                MinSupport.parse("0.5%"),
                Keep.ALL,
                new ItemsetFilter(List.of("care"), 2, 0.1, true)));
    Path file = folder.resolve("runs/seedlings.fci");

    RunFile.write(run, file);
    MiningRun read = RunFile.read(file);

    assertTrue(run.table().size() > 5);
    assertEquals(
        List.of(
            run.source(),
            run.inputs(),
            run.settings(),
            run.cases(),
            run.notes(),
            run.table().scores()),
        List.of(
            read.source(),
            read.inputs(),
            read.settings(),
            read.cases(),
            read.notes(),
            read.table().scores()));
    assertEquals(run.table().foundRules(), read.table().foundRules());
    for (int row : run.table().rows()) {
      assertEquals(run.table().keys(row), read.table().keys(row));
      assertEquals(ItemsetReport.cells(run.table(), row), ItemsetReport.cells(read.table(), row));
    }
  }

  @Test
  void aRunMovesWithItsCasesAndNoticesWhenTheyChange(@TempDir Path folder) throws IOException {
    Path here = Files.createDirectory(folder.resolve("here"));
    RunFile.write(Seedlings.mine(Seedlings.write(here, 20), "5%"), here.resolve("run.fci"));
    Path there = Files.move(here, folder.resolve("there"));

    assertEquals(List.of(), RunFile.read(there.resolve("run.fci")).changedInputs());
    assertEquals(
        List.of(Seedlings.write(there, 21)),
        RunFile.read(there.resolve("run.fci")).changedInputs());
  }

  @Test
  void aNewerOrDamagedFileIsRefused(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("run.fci");
    RunFile.write(Seedlings.mine(Seedlings.write(folder, 20), "5%"), file);
    String text = Files.readString(file);

    assertTrue(
        refusal(file, text.replace("formatVersion=\"2\"", "formatVersion=\"7\" novelty=\"x\""))
            .contains("format version 7"));
    for (String damaged :
        List.of(
            "",
            "a,b\n1,2\n",
            text.substring(0, text.length() / 2),
            text.replace("</run:Run>", "<packedItemsets>AAAA</packedItemsets></run:Run>"),
            text.replaceFirst(" mark=\"\\w+\"", ""),
            text.replaceFirst(" property=\"", " property=\"no"),
            text.replaceFirst(" property=\"", " property=\"other.fci#"),
            text.replaceFirst("<items [^>]*>", "$0$0"),
            text.replaceAll("<source [^>]*>\\s*<solution>care</solution>\\s*</source>", ""),
            text.replace("urn:casewright:run", "urn:other"),
            text.replace("keep=\"changing\"", "keep=\"some\""),
            text.replace("?>", "?><!DOCTYPE a [<!ENTITY b 'c'>]>"))) {
      assertTrue(refusal(file, damaged).contains("damaged-run"));
    }
  }

  private static String refusal(Path file, String text) throws IOException {
    Files.writeString(file, text);
    return String.valueOf(
        assertThrows(InputException.class, () -> RunFile.read(file)).getMessage());
  }
}
