package org.casewright.dsl;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.casewright.checking.CheckOptions;
import org.casewright.checking.Checker;
import org.casewright.domain.Domain;
import org.casewright.dsl.print.Quoting;
import org.casewright.rules.analysis.Finding;
import org.casewright.runtime.Progress;
import org.casewright.runtime.Severity;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Keeps the manual's page on the language true. */
class LanguageManualTest {
  private static final Path PAGE = Path.of("../../docs/language.md");

  @Test
  void itsExamplesMakeOneFormattedFileWhoseTestsPass(@TempDir Path folder) throws IOException {
    List<String> examples =
        Pattern.compile("(?s)```cw\n(.*?)```")
            .matcher(Files.readString(PAGE).replace("\r", ""))
            .results()
            .map(found -> found.group(1))
            .toList();
    String text = String.join("\n", examples);
    SampleFiles.write(folder, "drugs.cw", "concept Anastrozole is DrugTherapy");
    SampleFiles.write(
        folder,
        "visits.csv",
        """
        id,age,seen,smoker,pain,season,symptoms,tumor.size,clerk,prognosis,treatment,dose
        c3,50,2024-03-31,no,mild,winter,cough,3,a,good,PartialMastectomy;Curettage,10
        c4,81,2024-06-02,yes,none,summer,cough;fever,-999,b,fair,Tamoxifen,8
        """);
    Domain domain = SampleFiles.open(SampleFiles.write(folder, "clinic.cw", text));
    assertEquals(text, SampleFiles.format(text));
    assertEquals(2, domain.knowledge().tests().size());
    assertEquals(
        List.of(),
        Stream.concat(
                domain.diagnostics().stream(),
                new Checker()
                    .check(domain, CheckOptions.USUAL, Progress.NONE).findings().stream()
                        .map(Finding::diagnostic))
            .filter(diagnostic -> diagnostic.severity() != Severity.NOTE)
            .toList());
  }

  @Test
  void itListsTheWordsThatNeedQuotes() throws IOException {
    assertTrue(
        Files.readString(PAGE)
            .replaceAll("\\s+", " ")
            .contains(String.join(" ", new TreeSet<>(Quoting.RESERVED))));
  }
}
