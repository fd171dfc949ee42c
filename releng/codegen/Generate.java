import com.google.inject.Injector;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.antlr.Tool;
import org.antlr.tool.ANTLRErrorListener;
import org.antlr.tool.ErrorManager;
import org.antlr.tool.Message;
import org.antlr.tool.ToolMessage;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.EAnnotation;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EPackage;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.EcorePackage;
import org.eclipse.emf.ecore.plugin.EcorePlugin;
import org.eclipse.emf.ecore.resource.Resource;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.emf.ecore.xcore.XcoreStandaloneSetup;
import org.eclipse.emf.ecore.xmi.impl.EcoreResourceFactoryImpl;
import org.eclipse.emf.mwe2.runtime.workflow.Workflow;
import org.eclipse.emf.mwe2.runtime.workflow.WorkflowContextImpl;
import org.eclipse.xtext.EcoreUtil2;
import org.eclipse.xtext.diagnostics.Severity;
import org.eclipse.xtext.generator.GeneratorContext;
import org.eclipse.xtext.generator.GeneratorDelegate;
import org.eclipse.xtext.generator.JavaIoFileSystemAccess;
import org.eclipse.xtext.resource.XtextResourceSet;
import org.eclipse.xtext.util.CancelIndicator;
import org.eclipse.xtext.validation.CheckMode;
import org.eclipse.xtext.validation.IResourceValidator;
import org.eclipse.xtext.validation.Issue;
import org.eclipse.xtext.xtext.generator.DefaultGeneratorModule;
import org.eclipse.xtext.xtext.generator.StandardLanguage;
import org.eclipse.xtext.xtext.generator.XtextGenerator;
import org.eclipse.xtext.xtext.generator.generator.GeneratorFragment2;
import org.eclipse.xtext.xtext.generator.model.project.StandardProjectConfig;
import org.eclipse.xtext.xtext.generator.parser.antlr.AntlrToolFacade;
import org.eclipse.xtext.xtext.generator.serializer.SerializerFragment2;

/** Regenerates every src-gen folder. Arguments: the bundles folder, then "model", "language". */
public final class Generate {
  private static final String GRAMMAR =
      "org.casewright.dsl/src/org/casewright/dsl/Casewright.xtext";

  private Generate() {}

  public static void main(String[] args) throws IOException {
    Path bundles = Path.of(args[0]).toAbsolutePath();
    List<String> parts = List.of(args).subList(1, args.length);
    if (parts.contains("model")) {
      generateModels(bundles.resolve("org.casewright.model"));
    }
    if (parts.contains("language") && Files.exists(bundles.resolve(GRAMMAR))) {
      generateLanguage(bundles);
    }
  }

  private static void generateLanguage(Path bundles) {
    String name = "org.casewright.dsl";
    StandardProjectConfig project = new StandardProjectConfig();
    project.setBaseName(name);
    project.setRootPath(bundles.toString());
    project.setCreateEclipseMetaData(false); // The manifests are written by hand.
    project.getRuntime().setEcoreModel(bundles + "/" + name + "/src-gen/model");
    project.getGenericIde().setEnabled(true);
    project.getGenericIde().setName(name); // The editing services share the language's bundle.

    OfflineModule module = new OfflineModule();
    module.setProject(project);
    module.getCode().setEncoding("UTF-8");
    module.getCode().setLineDelimiter("\n");
    module.getCode().setPreferXtendStubs(false);

    SerializerFragment2 serializer = new SerializerFragment2();
    serializer.setGenerateStub(false);
    GeneratorFragment2 codeGenerator = new GeneratorFragment2();
    codeGenerator.setGenerateStub(false);

    StandardLanguage language = new StandardLanguage();
    language.setName(name + ".Casewright");
    language.setGrammarUri("platform:/resource/" + GRAMMAR);
    language.setFileExtensions("cw");
    language.setSerializer(serializer);
    language.setGenerator(codeGenerator);

    XtextGenerator generator = new XtextGenerator();
    generator.setConfiguration(module);
    generator.addLanguage(language);
    Workflow workflow = new Workflow();
    workflow.addComponent(generator);
    workflow.run(new WorkflowContextImpl());
  }

  /** Replaces the stock ANTLR facade, which tries to download its tool. */
  public static final class OfflineModule extends DefaultGeneratorModule {
    public Class<? extends AntlrToolFacade> bindAntlrToolFacade() {
      return ClassPathAntlr.class;
    }
  }

  /** Runs the ANTLR tool found on the class path, and fails on errors and on ambiguities. */
  public static final class ClassPathAntlr extends AntlrToolFacade {
    @Override
    public boolean isWorkable() {
      return true;
    }

    @Override
    public void runWithEncodingAndParams(String grammar, String encoding, String... options) {
      List<Object> problems = new ArrayList<>();
      ErrorManager.resetErrorState();
      ErrorManager.setErrorListener(
          new ANTLRErrorListener() {
            @Override
            public void info(String message) {}

            @Override
            public void warning(Message message) {
              problems.add(message);
            }

            @Override
            public void error(Message message) {
              problems.add(message);
            }

            @Override
            public void error(ToolMessage message) {
              problems.add(message);
            }
          });
      new Tool(Stream.concat(Stream.of(options), Stream.of(grammar)).toArray(String[]::new))
          .process();
      if (!problems.isEmpty()) {
        throw new IllegalStateException("ANTLR rejected " + grammar + ": " + problems);
      }
    }
  }

  private static void generateModels(Path bundle) throws IOException {
    delete(bundle.resolve("src-gen"));
    Path folder = bundle.resolve("model");
    if (Files.isDirectory(folder)) {
      try (DirectoryStream<Path> models = Files.newDirectoryStream(folder, "*.xcore")) {
        for (Path model : models) {
          generateModel(bundle, "model/" + model.getFileName());
        }
      }
    }
  }

  private static void generateModel(Path bundle, String model) throws IOException {
    String name = bundle.getFileName().toString();
    EcorePlugin.getPlatformResourceMap().put(name, URI.createFileURI(bundle + "/"));
    Injector injector = new XcoreStandaloneSetup().createInjectorAndDoEMFRegistration();
    XtextResourceSet resources = injector.getInstance(XtextResourceSet.class);
    resources.setClasspathURIContext(Generate.class.getClassLoader());
    Resource resource =
        resources.getResource(URI.createPlatformResourceURI(name + "/" + model, true), true);

    List<Issue> issues =
        injector
            .getInstance(IResourceValidator.class)
            .validate(resource, CheckMode.ALL, CancelIndicator.NullImpl);
    issues.forEach(System.err::println);
    if (issues.stream().anyMatch(issue -> issue.getSeverity() == Severity.ERROR)) {
      throw new IllegalStateException(model + " has errors");
    }

    JavaIoFileSystemAccess files = injector.getInstance(JavaIoFileSystemAccess.class);
    files.setOutputPath(bundle.resolve("src-gen").toString());
    injector.getInstance(GeneratorDelegate.class).generate(resource, files, new GeneratorContext());
    exportEcore(resource, bundle.resolve(model.replace(".xcore", ".ecore")));
  }

  /** For programs that have EMF but not Casewright. Of the annotations, only comments stay. */
  private static void exportEcore(Resource xcore, Path file) throws IOException {
    EPackage exported =
        EcoreUtil.copy(
            (EPackage)
                EcoreUtil.getObjectByType(xcore.getContents(), EcorePackage.Literals.EPACKAGE));
    exported.getEAnnotations().clear();
    for (EObject part : EcoreUtil2.eAllContentsAsList(exported)) {
      if (part instanceof EStructuralFeature feature
          && feature.getEType().getEPackage() != exported) {
        feature.setEType(EcorePackage.eINSTANCE.getEClassifier(feature.getEType().getName()));
      }
      if (part instanceof EAnnotation comment) {
        // Xcore leaves the second star of a comment's opening in its text.
        comment
            .getDetails()
            .forEach(entry -> entry.setValue(entry.getValue().replaceFirst("^\\*\\s*", "")));
      }
    }
    Resource ecore =
        new EcoreResourceFactoryImpl().createResource(URI.createFileURI(file.toString()));
    ecore.getContents().add(exported);
    ecore.save(Map.of(Resource.OPTION_LINE_DELIMITER, "\n"));
  }

  private static void delete(Path folder) throws IOException {
    if (Files.exists(folder)) {
      try (Stream<Path> paths = Files.walk(folder)) {
        for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
          Files.delete(path);
        }
      }
    }
  }
}
