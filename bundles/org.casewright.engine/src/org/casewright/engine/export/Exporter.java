package org.casewright.engine.export;

import java.nio.file.Files;
import java.nio.file.Path;
import org.casewright.domain.Domain;
import org.casewright.engine.diagnose.Consultant;
import org.casewright.export.ExportJob;
import org.casewright.export.ExportOptions;
import org.casewright.export.Generator;
import org.casewright.export.Target;
import org.casewright.export.documents.JsonGenerator;
import org.casewright.export.documents.OntologyGenerator;
import org.casewright.export.documents.RuleBookGenerator;
import org.casewright.export.folder.ExportPlan;
import org.casewright.export.jvm.DroolsGenerator;
import org.casewright.export.jvm.JavaGenerator;
import org.casewright.export.jvm.JavaNames;
import org.casewright.export.jvm.JcolibriGenerator;
import org.casewright.export.jvm.MycbrGenerator;
import org.casewright.export.python.CbrkitGenerator;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Place;
import org.casewright.runtime.Progress;
import org.casewright.runtime.diagnosis.prepared.PreparedKnowledge;

/** Plans the files of an export. */
public final class Exporter {
  private Exporter() {}

  public static String defaultPackage(Domain domain) {
    return JavaNames.defaultPackage(domain.name());
  }

  /**
   * @throws InputException if a rule has an error, a test fails, or the target cannot express a
   *     rule
   */
  public static ExportPlan plan(
      Domain domain, ExportOptions options, Path folder, Progress progress) {
    if (Files.exists(folder) && !Files.isDirectory(folder)) {
      throw new InputException(
          "not-a-folder",
          Place.of(folder),
          "This is a file, but an export needs a folder.",
          "Name a folder, which need not exist.");
    }
    ExportJob job = new ExportJob(domain, options, Exporter::prepare, progress);
    Generator.Generated generated = generatorOf(options.target()).generate(job);
    return new ExportPlan(
        folder,
        domain.inputs(),
        options.target().word() + "-" + job.slug(),
        generated.files(),
        job.diagnostics(),
        generated.nextStep());
  }

  private static PreparedKnowledge prepare(ExportJob job) {
    Consultant consultant =
        Consultant.prepare(job.domain(), job.options().diagnosis(), job.progress());
    consultant.diagnostics().forEach(job::report);
    return consultant.knowledge();
  }

  /** Without a default, so that a target without a generator does not compile. */
  private static Generator generatorOf(Target target) {
    return switch (target) {
      case JAVA -> new JavaGenerator();
      case JCOLIBRI -> new JcolibriGenerator();
      case DROOLS -> new DroolsGenerator();
      case CBRKIT -> new CbrkitGenerator();
      case MYCBR -> new MycbrGenerator();
      case JSON -> new JsonGenerator();
      case HTML -> new RuleBookGenerator();
      case OWL -> new OntologyGenerator();
    };
  }
}
