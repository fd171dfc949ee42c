package org.casewright.workbench.pages.overview;

import org.casewright.engine.overview.Glance;
import org.casewright.workbench.kit.Widgets;
import org.casewright.workbench.pages.parts.Prose;
import org.casewright.workbench.pages.parts.Prose.ParagraphStyle;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.forms.events.IHyperlinkListener;
import org.eclipse.ui.forms.widgets.ExpandableComposite;
import org.eclipse.ui.forms.widgets.FormToolkit;
import org.eclipse.ui.forms.widgets.Hyperlink;
import org.eclipse.ui.forms.widgets.Section;

/** One section of the Overview: a figure, a few sentences, and a link to its page. */
final class GlanceCard {
  private final Section section;
  private final StyledText text;
  private final Hyperlink link;
  private Runnable follow = () -> {};

  /**
   * @param parent has a grid layout
   */
  GlanceCard(FormToolkit toolkit, Composite parent) {
    section = Widgets.fill(toolkit.createSection(parent, ExpandableComposite.TITLE_BAR));
    link = toolkit.createHyperlink(section, "", SWT.NONE);
    link.setBackground(null);
    link.addHyperlinkListener(IHyperlinkListener.linkActivatedAdapter(event -> follow.run()));
    section.setTextClient(link);
    text = Widgets.prose(section);
    section.setClient(text);
  }

  void entitle(String title, String linkText, Runnable followed) {
    section.setText(title);
    link.setText(linkText);
    follow = followed;
    section.layout();
  }

  void show(Glance glance) {
    Prose prose = new Prose().add(ParagraphStyle.TITLE, glance.headline());
    glance
        .details()
        .forEach(
            sentence ->
                prose.add(
                    glance.needsCare() ? ParagraphStyle.CAUTION : ParagraphStyle.PLAIN, sentence));
    prose.showIn(text);
  }

  void showPending() {
    new Prose().add(ParagraphStyle.MUTED, "Not worked out yet.").showIn(text);
  }
}
