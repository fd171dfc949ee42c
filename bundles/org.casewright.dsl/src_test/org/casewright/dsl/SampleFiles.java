package org.casewright.dsl;

import java.nio.file.Path;
import java.util.List;
import org.casewright.core.AtomicFile;
import org.casewright.domain.CaseSource;
import org.casewright.domain.Domain;
import org.casewright.dsl.format.WhitespaceLayout;
import org.casewright.dsl.syntax.FileSet;
import org.casewright.dsl.syntax.Parsed;
import org.casewright.dsl.translate.Analysis;
import org.casewright.dsl.translate.DeclaredSources;
import org.casewright.dsl.translate.Openings;
import org.casewright.dsl.translate.Translation;
import org.casewright.runtime.Progress;

/** Texts and files that several tests share. */
final class SampleFiles {
  static final String PATIENTS =
      """
      id,age,tumor.size,tumor.localization,pain,liver_size,liver_echo,treatment
      c1,41,2,LeftBreast,none,12,low,PartialMastectomy;Curettage
      c2,63,5,RightBreast,mild,14,high,RadicalMastectomy;Curettage
      c3,50,3,LeftBreast,severe,13,low,PartialMastectomy;Curettage
      c4,77,6,LeftBreast,mild,15,high,RadicalMastectomy
      """;

  static final String ONCOLOGY =
      """
      domain breast_cancer

      concept Surgery is TherapeuticDecision
      concept Mastectomy, Curettage is Surgery
      concept PartialMastectomy, RadicalMastectomy is Mastectomy
      concept LeftBreast, RightBreast is Breast
      concept Patient
      attribute age: number cut at 30, 45, 70 weight 2
      attribute tumor { size: number cut at 4   localization: Breast }
      attribute pain: none < mild < severe  normal none

      cases from "patients.csv" solution treatment

      case c12 {
        problem  Patient, age in [45, 70), tumor.size >= 4, tumor.localization is LeftBreast
        solution RadicalMastectomy, Curettage
        note     "Follow up every six months."
      }

      partition liver { diagnoses Surgery   findings liver_*, age, pain is severe }

      rule larger_tumor {
        when both have age < 70
             tumor.size goes from < 4 to >= 4
             solution has Curettage
        then replace PartialMastectomy with RadicalMastectomy
        because "A tumor of 4 cm or more rules out conserving the breast."
      }

      rule older_patient {
        when age goes from < 70 to >= 70
        then remove Curettage // too great a strain
        because "The risk outweighs the gain."
      }

      rule larger_and_older = larger_tumor then older_patient

      test "a large tumor needs radical surgery" {
        adapt c3 to age = 52, tumor.size = 5
        expect RadicalMastectomy, Curettage
      }
      """;

  private SampleFiles() {}

  static Path write(Path folder, String name, String text) {
    Path file = folder.resolve(name);
    AtomicFile.writeString(file, text);
    return file;
  }

  static Path oncology(Path folder) {
    write(folder, "patients.csv", PATIENTS);
    return write(folder, "oncology.cw", ONCOLOGY);
  }

  static Domain open(Path file) {
    return Domains.open(CaseSource.of(file), Progress.NONE);
  }

  static Analysis analyse(String text) {
    FileSet files = new FileSet(List.of(Path.of("sample.cw")), file -> Parsed.of(file, text));
    return new Translation(files, DeclaredSources.of(files), new Openings(), Progress.NONE)
        .analyse();
  }

  static String format(String text) {
    return WhitespaceLayout.formatted(Parsed.of(Path.of("sample.cw"), text).requireSound());
  }
}
