package org.casewright.workbench.pages.consult;

import java.util.Optional;
import java.util.function.Consumer;
import org.casewright.engine.consult.Reply;
import org.casewright.runtime.solve.Explanation;
import org.casewright.runtime.solve.Explanation.Topic;
import org.casewright.workbench.kit.Icon;
import org.casewright.workbench.kit.Placeholder;
import org.casewright.workbench.kit.Widgets;
import org.casewright.workbench.pages.parts.Prose;
import org.casewright.workbench.pages.parts.Prose.ParagraphStyle;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** An answer with its explanation. */
final class ReplyPanel {
  private static final String EMPTY_HINT =
      "Fill in what you know of the problem, and press Enter. An empty field is an unknown value.";

  private final Placeholder placeholder;
  private final StyledText text;
  private final Button everything;
  private final Button retain;
  private final Label state;
  private Optional<Reply> reply = Optional.empty();

  ReplyPanel(Composite parent, Consumer<Reply> retained) {
    Composite framed = new Composite(parent, SWT.NONE);
    GridLayoutFactory.fillDefaults().numColumns(2).spacing(4, 0).applyTo(framed);
    GridDataFactory.fillDefaults()
        .grab(false, true)
        .applyTo(new Label(framed, SWT.SEPARATOR | SWT.VERTICAL));
    placeholder = new Placeholder(framed, EMPTY_HINT);
    text = Widgets.prose(placeholder.content());
    Composite bar = Widgets.row(placeholder.content(), 3);
    everything = Widgets.checkbox(bar, "Show every &detail", this::render);
    everything.setToolTipText(
        "Adds the rules that did not fire, the alternatives, and how each chance was estimated");
    state = new Label(bar, SWT.RIGHT);
    GridDataFactory.fillDefaults().align(SWT.FILL, SWT.CENTER).grab(true, false).applyTo(state);
    retain = Widgets.button(bar, Icon.ADD, "&Retain as Case…", () -> reply.ifPresent(retained));
  }

  void show(Reply next) {
    reply = Optional.of(next);
    retain.setEnabled(true);
    state.setText("");
    placeholder.showContent();
    render();
  }

  /** Keeps the answer to be read, but not to be retained. */
  void outdate(String why) {
    retain.setEnabled(false);
    state.setText(why);
  }

  void clear() {
    reply = Optional.empty();
    placeholder.showText(EMPTY_HINT);
  }

  private void render() {
    Explanation whole = reply.orElseThrow().explanation();
    Prose prose = new Prose().add(ParagraphStyle.TITLE, whole.text());
    whole.parts().forEach(part -> add(prose, part, 0));
    prose.showIn(text);
  }

  private void add(Prose prose, Explanation part, int depth) {
    if (part.topic() == Topic.IDLE_RULE && !everything.getSelection()) {
      return;
    }
    ParagraphStyle style =
        switch (part.topic()) {
          case CAUTION -> ParagraphStyle.CAUTION;
          case DETAIL, IDLE_RULE, SOURCE -> ParagraphStyle.MUTED;
          case SOLUTION, DIFFERENCE, RULE -> ParagraphStyle.PLAIN;
        };
    boolean isHeading = depth == 0 && (!part.parts().isEmpty() || part.topic() == Topic.SOURCE);
    prose.add(isHeading ? ParagraphStyle.HEADING : style, depth, part.text());
    part.parts().forEach(inner -> add(prose, inner, depth + 1));
  }
}
