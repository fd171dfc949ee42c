package org.casewright.export.jvm;

import java.util.List;
import java.util.Map;
import org.casewright.core.Diagnostic;
import org.casewright.core.Place;
import org.casewright.core.Progress;
import org.casewright.core.Spelling;
import org.casewright.core.similarity.Measure;
import org.casewright.core.vocabulary.Attribute;
import org.casewright.core.vocabulary.Side;
import org.casewright.export.Blueprint;
import org.casewright.export.GeneratedFile;
import org.casewright.export.SourceText;

/** The library with a myCBR project, and the class that adapts its instances. */
public final class MycbrProject {
  private MycbrProject() {}

  public static List<GeneratedFile> generate(
      Blueprint blueprint, String packageName, Progress progress) {
    JavaLibrary library = new JavaLibrary(blueprint, packageName);
    String name = SourceText.slug(blueprint.name());
    library.add(
        new GeneratedFile(name + ".prj", new MycbrArchive(blueprint, name, progress).bytes()));
    library.addClass("mycbr/Adapter", "Adapter", Map.of("file", name + ".prj"));
    library.addClass("mycbr/Instances", "Instances", Map.of());
    return library.finish(
        "mycbr",
        "Adapter SOLVER = Adapter.open()",
        List.of(new JavaLibrary.Dependency("no.ntnu", "myCBR", "3.3-SNAPSHOT", false)));
  }

  /** Tells where myCBR's own retrieval has less to go by than the rules have. */
  public static List<Diagnostic> warnings(Blueprint blueprint) {
    Map<String, Measure> measures = blueprint.measures();
    List<String> names =
        blueprint.vocabulary().attributes(Side.PROBLEM).stream()
            .filter(
                one ->
                    measures.containsKey(one.name())
                        && !new MycbrAttribute(one, blueprint, measures).isFaithful())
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
