package org.casewright.dsl;

import org.casewright.dsl.format.LayoutFormatter;
import org.casewright.dsl.scoping.DeclarationIndexing;
import org.casewright.dsl.scoping.ReferenceNames;
import org.casewright.dsl.scoping.TitleNames;
import org.casewright.dsl.syntax.CasewrightResource;
import org.casewright.dsl.syntax.DeclarationReparser;
import org.casewright.dsl.syntax.ReferenceLinker;
import org.casewright.dsl.syntax.ResumingParser;
import org.casewright.dsl.syntax.VerbatimFactory;
import org.casewright.dsl.validation.DeclarationDiagnostician;
import org.eclipse.emf.ecore.util.Diagnostician;
import org.eclipse.xtext.conversion.IValueConverterService;
import org.eclipse.xtext.formatting2.IFormatter2;
import org.eclipse.xtext.linking.ILinker;
import org.eclipse.xtext.naming.IQualifiedNameProvider;
import org.eclipse.xtext.parser.IAstFactory;
import org.eclipse.xtext.parser.IParser;
import org.eclipse.xtext.parser.antlr.IPartialParsingHelper;
import org.eclipse.xtext.resource.IDefaultResourceDescriptionStrategy;
import org.eclipse.xtext.resource.XtextResource;
import org.eclipse.xtext.service.SingletonBinding;

/** Where the language departs from Xtext's defaults, with or without an editor. */
public class CasewrightRuntimeModule extends AbstractCasewrightRuntimeModule {
  @Override
  public Class<? extends XtextResource> bindXtextResource() {
    return CasewrightResource.class;
  }

  @Override
  public Class<? extends IParser> bindIParser() {
    return ResumingParser.class;
  }

  @Override
  public Class<? extends IPartialParsingHelper> bindIPartialParserHelper() {
    return DeclarationReparser.class;
  }

  @Override
  public Class<? extends IAstFactory> bindIAstFactory() {
    return VerbatimFactory.class;
  }

  @Override
  public Class<? extends IValueConverterService> bindIValueConverterService() {
    return ReferenceNames.class;
  }

  @Override
  public Class<? extends ILinker> bindILinker() {
    return ReferenceLinker.class;
  }

  @Override
  public Class<? extends IQualifiedNameProvider> bindIQualifiedNameProvider() {
    return TitleNames.class;
  }

  public Class<? extends IDefaultResourceDescriptionStrategy> bindIndexStrategy() {
    return DeclarationIndexing.class;
  }

  @Override
  @SingletonBinding
  public Class<? extends Diagnostician> bindDiagnostician() {
    return DeclarationDiagnostician.class;
  }

  public Class<? extends IFormatter2> bindIFormatter2() {
    return LayoutFormatter.class;
  }
}
