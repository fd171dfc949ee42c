package org.casewright.export.jvm;

import java.util.List;
import java.util.Map;
import org.casewright.export.GeneratedFile;
import org.casewright.export.LoweredDomain;
import org.casewright.export.SourceText;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.Place;
import org.casewright.runtime.Progress;
import org.casewright.runtime.Spelling;
import org.casewright.runtime.similarity.Measure;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Side;

/** The library with a myCBR project, and the class that adapts its instances. */
public final class MycbrExport {
  private MycbrExport() {}

  public static List<GeneratedFile> generate(
      LoweredDomain lowered, String packageName, Progress progress) {
    JavaLibrary library = new JavaLibrary(lowered, packageName);
    String name = SourceText.slug(lowered.name());
    library.add(
        new GeneratedFile(name + ".prj", new MycbrArchive(lowered, name, progress).bytes()));
    library.addClass("mycbr/Adapter", "Adapter", Map.of("file", name + ".prj"));
    library.addClass("mycbr/Instances", "Instances", Map.of());
    return library.finish(
        "mycbr",
        "Adapter SOLVER = Adapter.open()",
        List.of(new JavaLibrary.Dependency("no.ntnu", "myCBR", "3.3-SNAPSHOT", false)));
  }

  /** Tells where myCBR's own retrieval has less to go by than the rules have. */
  public static List<Diagnostic> warnings(LoweredDomain lowered) {
    Map<String, Measure> measures = lowered.measures();
    List<String> names =
        lowered.vocabulary().attributes(Side.PROBLEM).stream()
            .filter(
                one ->
                    measures.containsKey(one.name())
                        && !new MycbrAttribute(one, lowered, measures).isFaithful())
            .map(Attribute::name)
            .toList();
    return names.isEmpty()
        ? List.of()
        : List.of(
            Diagnostic.warning(
                "approximate-similarity",
                Place.NOWHERE,
                "myCBR's own retrieval compares "
                    + Spelling.list(names)
                    + " only roughly, since it cannot hold their values or similarities. The rules see the whole values.",
                "Adapter.solve(problem) retrieves as Casewright does."));
  }
}
