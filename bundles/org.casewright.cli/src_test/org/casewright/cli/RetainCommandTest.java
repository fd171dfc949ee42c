package org.casewright.cli;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RetainCommandTest {
  private static final String CASES =
      "id,leaf,fault\np1,pale,Hunger\np2,brown,Rot\np3,curled,Aphids\n";

  @Test
  void aBatchIsAddedWholeOrNotAtAll(@TempDir Path path) throws IOException {
    WorkingFolder folder = new WorkingFolder(path);
    byte[] latin = CASES.replace("pale", "pâle").getBytes(StandardCharsets.ISO_8859_1);
    Files.write(path.resolve("plants.csv"), latin);
    folder.write("new.csv", "leaf,fault\nspotted,Rot\nżółty,Hunger\n");
    folder.assertRefuses("retain plants.csv --solution fault --queries new.csv", "cannot-append");
    assertArrayEquals(latin, Files.readAllBytes(path.resolve("plants.csv")));

    folder.write("plants.csv", CASES);
    folder.run("retain plants.csv --solution fault --queries new.csv");
    assertEquals(CASES + "p4,spotted,Rot\np5,żółty,Hunger\n", folder.read("plants.csv"));
  }

  @Test
  void aNewCaseLeavesATestTheEarlierNameOfItsCase(@TempDir Path path) throws IOException {
    WorkingFolder folder = new WorkingFolder(path);
    // Too few titles to name the cases, until the table has twenty.
    StringBuilder books = new StringBuilder("title,size,price\n");
    for (int row = 0; row < 21; row++) {
      books.append("Book" + (char) ('a' + row) + "," + row + "," + 10 * row + "\n");
    }
    folder.write("books.csv", books.toString());
    folder.write(
        "books.cw",
        "cases from \"books.csv\" solution price\ntest t { adapt case5 to size = 4 expect price = 40 }\n");
    folder.write("new.csv", "id,size,price\ncase5,7,75\n");

    assertTrue(folder.run("retain books.cw --queries new.csv").err().contains("case5_2"));
    assertEquals(0, folder.run("check books.cw").status());
  }

  @Test
  void aBatchDeclaresEachNewSymbolOfAnArffFileOnce(@TempDir Path path) throws IOException {
    WorkingFolder folder = new WorkingFolder(path);
    String header =
        "@relation r\n@attribute leaf {%s}\n@attribute fault {Rot,Hunger}\n@data\npale,Hunger\n";
    folder.write("plants.arff", header.formatted("pale"));
    folder.write("new.csv", "leaf,fault\nwet,Rot\nwet,Hunger\ndry,Rot\n");
    folder.run("retain plants.arff --solution fault --queries new.csv");
    assertEquals(
        header.formatted("pale,wet,dry") + "wet,Rot\nwet,Hunger\ndry,Rot\n",
        folder.read("plants.arff"));
  }

  @Test
  void retainsAtOnceLoseNoCaseAndAddNoneTwice(@TempDir Path path) throws IOException {
    WorkingFolder folder = new WorkingFolder(path);
    folder.write("plants.csv", CASES);
    folder.write("plants.cw", "cases from \"plants.csv\" solution fault\n");
    folder.write("new.csv", "leaf,fault\nwet,Rot\nsticky,Aphids\nthin,Hunger\n");
    for (String cases : List.of("plants.cw", "plants.csv")) {
      List<CompletableFuture<Call>> calls =
          Stream.of(1, 2, 3, 1, 2, 3)
              .map(
                  query ->
                      "retain " + cases + " --solution fault --queries new.csv --only " + query)
              .map(
                  line ->
                      CompletableFuture.supplyAsync(
                          () -> folder.run(line), task -> new Thread(task).start()))
              .toList();
      calls.forEach(CompletableFuture::join);
      String text = folder.read(cases);
      for (String leaf : List.of("wet", "sticky", "thin")) {
        assertEquals(1, text.lines().filter(line -> line.contains(leaf)).count(), text);
      }
    }
  }

  @Test
  void aCaseThatWouldSpoilTheDomainIsRefused(@TempDir Path path) throws IOException {
    WorkingFolder folder = new WorkingFolder(path);
    folder.write(
        "plants.cw",
        """
        concept Wet, Dry
        disjoint Wet, Dry
        concept Mud is Wet and Dry
        attribute soil: symbol
        solution attribute fault: symbol
        case a { problem soil = Wet solution fault = Rot }
        """);
    folder.write("both.csv", "soil,fault\nMud,Rot\n");
    folder.write("sound.csv", "soil\nDry\n");
    folder.assertRefuses("retain plants.cw --queries both.csv", "impossible-case");
    folder.assertRefuses(
        "retain plants.cw --queries sound.csv --as Mud --new-diagnoses", "impossible-case");
    folder.assertRefuses("retain plants.cw --queries sound.csv --healthy", "no-solution");
  }

  @Test
  void aNumberMayHaveADecimalCommaAndAContradictionIsTold(@TempDir Path path) throws IOException {
    WorkingFolder folder = new WorkingFolder(path);
    String cases =
        IntStream.range(0, 40)
            .mapToObj(row -> 3 * row + ";" + (10 + row) + ",5\n")
            .collect(Collectors.joining("", "size;price\n", ""));
    folder.write("a.csv", cases);
    folder.write("new.csv", "size\n21\n");
    Call call = folder.run("retain a.csv --solution price --queries new.csv --as 48,25");
    assertEquals(cases + "21;48,25\n", folder.read("a.csv"));
    assertTrue(call.err().contains("contradiction: case8, query1"), call.err());
  }

  @Test
  void aNewRowRenamesNoCase(@TempDir Path path) throws IOException {
    WorkingFolder folder = new WorkingFolder(path);
    folder.write(
        "boxes.cw",
        """
        cases from "a.csv" solution box
        cases from "b.csv" solution box
        case case3 { problem weight = 5 solution box = crate }
        test first { adapt case1 to weight = 1 expect box = bag }
        test "with its file" { adapt "a.csv:case2" to weight = 2 expect box = carton }
        test written { adapt case3 to weight = 5 expect box = crate }
        test "second table" { adapt "b.csv:case4" to weight = 9 expect box = pallet }
        """);
    folder.write("b.csv", "weight,box\n6,tub\n7,tub\n8,tub\n9,pallet\n");
    for (int rows = 0; rows < 4; rows++) {
      folder.write("a.csv", "weight,box\n1,bag\n2,carton\n" + "3,tin\n".repeat(rows));
      folder.run("check boxes.cw");
    }
  }

  @Test
  void aCaseNamedWithItsTableStaysFound(@TempDir Path path) throws IOException {
    WorkingFolder folder = new WorkingFolder(path);
    folder.write("a.csv", CASES);
    folder.write("b.csv", "id,leaf,fault\np7,wet,Mould\np3,thin,Shade\np8,dry,Heat\n");
    folder.write(
        "plants.cw",
        """
        cases from "a.csv" solution fault
        cases from "b.csv" solution fault
        test qualified { adapt "b.csv:p7" to leaf = wet expect fault = Mould }
        test bare { adapt p8 to leaf = dry expect fault = Heat }
        test clashing { adapt "b.csv:p3" to leaf = thin expect fault = Shade }
        test earlier { adapt p3 to leaf = curled expect fault = Aphids }
        """);
    assertTrue(
        folder.run("check plants.cw").out().contains("as in \"b.csv:p3\". [ambiguous-case]"));
  }
}
