package org.casewright.dsl.assist;

import com.google.inject.Injector;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.casewright.dsl.ide.CasewrightIdeSetup;
import org.eclipse.xtext.AbstractElement;
import org.eclipse.xtext.Assignment;
import org.eclipse.xtext.GrammarUtil;
import org.eclipse.xtext.Keyword;
import org.eclipse.xtext.ide.editor.contentassist.antlr.FollowElementComputer;
import org.eclipse.xtext.ide.editor.contentassist.antlr.IContentAssistParser;

/**
 * What the grammar allows next, according to Xtext's content-assist parser.
 *
 * @param features each as a grammar rule and one of its features, such as {@code Edit.attribute}
 */
record Expectations(Set<String> keywords, Set<String> features) {
  private static final Injector SERVICES =
      new CasewrightIdeSetup().createInjectorAndDoEMFRegistration();

  /**
   * @param text from the start of a declaration up to the cursor
   */
  static synchronized Expectations after(String text) {
    List<AbstractElement> elements = new ArrayList<>();
    SERVICES
        .getInstance(FollowElementComputer.class)
        .computeFollowElements(
            SERVICES.getInstance(IContentAssistParser.class).getFollowElements(text, true),
            elements);
    Expectations expected = new Expectations(new LinkedHashSet<>(), new LinkedHashSet<>());
    for (AbstractElement element : elements) {
      if (element instanceof Keyword keyword && Character.isLetter(keyword.getValue().charAt(0))) {
        expected.keywords.add(keyword.getValue());
      } else if (element instanceof Assignment assignment) {
        expected.features.add(
            GrammarUtil.containingRule(assignment).getName() + "." + assignment.getFeature());
      }
    }
    return expected;
  }
}
