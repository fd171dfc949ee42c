package org.casewright.editor;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.casewright.dsl.assist.Highlight;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.text.DocumentEvent;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.ITextViewerExtension2;
import org.eclipse.jface.text.ITypedRegion;
import org.eclipse.jface.text.Region;
import org.eclipse.jface.text.TextPresentation;
import org.eclipse.jface.text.presentation.IPresentationDamager;
import org.eclipse.jface.text.presentation.IPresentationRepairer;
import org.eclipse.jface.text.source.ISourceViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.graphics.Color;

/** Colours the text by the latest highlights, which move with each edit until new ones arrive. */
@NonNullByDefault({})
final class Colouring implements IPresentationDamager, IPresentationRepairer {
  private final Supplier<ISourceViewer> viewer;
  private List<Stretch> stretches = List.of();

  private record Stretch(int start, int end, Highlight.TokenStyle style) {}

  private record TokenColours(int light, int dark) {}

  Colouring(Supplier<ISourceViewer> viewer) {
    this.viewer = viewer;
  }

  /** Repaints only from the first to the last stretch that is new. */
  void show(List<Highlight> highlights) {
    List<Stretch> old = stretches;
    stretches =
        highlights.stream()
            .map(one -> new Stretch(one.span().offset(), one.span().end(), one.style()))
            .toList();
    int common = Math.min(old.size(), stretches.size());
    int head = 0;
    while (head < common && old.get(head).equals(stretches.get(head))) {
      head++;
    }
    int tail = 0;
    while (tail < common - head
        && old.get(old.size() - 1 - tail).equals(stretches.get(stretches.size() - 1 - tail))) {
      tail++;
    }
    int from = head == 0 ? 0 : stretches.get(head - 1).end();
    int to =
        tail == 0
            ? viewer.get().getDocument().getLength()
            : stretches.get(stretches.size() - tail).start();
    if (to > from) {
      ((ITextViewerExtension2) viewer.get()).invalidateTextPresentation(from, to - from);
    }
  }

  Optional<IRegion> wordAt(int offset, Set<Highlight.TokenStyle> styles) {
    return stretches.stream()
        .filter(one -> one.start() <= offset && offset < one.end() && styles.contains(one.style()))
        .<IRegion>map(one -> new Region(one.start(), one.end() - one.start()))
        .findFirst();
  }

  void shift(DocumentEvent edit) {
    int end = edit.getOffset() + edit.getLength();
    int growth = (edit.getText() == null ? 0 : edit.getText().length()) - edit.getLength();
    List<Stretch> shifted = new ArrayList<>(stretches.size());
    for (Stretch one : stretches) {
      if (one.start() <= edit.getOffset()
          && end <= one.end()
          && one.end() + growth > one.start()
          && (shifted.isEmpty() || shifted.get(shifted.size() - 1).end() <= one.start())) {
        shifted.add(new Stretch(one.start(), one.end() + growth, one.style()));
      } else if (one.end() <= edit.getOffset()) {
        shifted.add(one);
      } else if (one.start() >= end) {
        shifted.add(new Stretch(one.start() + growth, one.end() + growth, one.style()));
      }
    }
    stretches = shifted;
  }

  @Override
  public void setDocument(IDocument document) {
    // The highlights come from the editor.
  }

  @Override
  public IRegion getDamageRegion(
      ITypedRegion partition, DocumentEvent edit, boolean partitioningChanged) {
    return new Region(edit.getOffset(), edit.getText() == null ? 0 : edit.getText().length());
  }

  @Override
  public void createPresentation(TextPresentation presentation, ITypedRegion damage) {
    boolean dark = viewer.get().getTextWidget().getBackground().getRGB().getHSB()[2] < 0.5;
    int end = damage.getOffset() + damage.getLength();
    presentation.setDefaultStyleRange(
        new StyleRange(damage.getOffset(), damage.getLength(), null, null));
    for (Stretch one : stretches) {
      int from = Math.max(one.start(), damage.getOffset());
      int to = Math.min(one.end(), end);
      if (from < to) {
        boolean bold =
            one.style() == Highlight.TokenStyle.KEYWORD
                || one.style() == Highlight.TokenStyle.TITLE;
        presentation.addStyleRange(
            new StyleRange(
                from, to - from, colour(one.style(), dark), null, bold ? SWT.BOLD : SWT.NORMAL));
      }
    }
  }

  private static Color colour(Highlight.TokenStyle style, boolean dark) {
    TokenColours shades =
        switch (style) {
          case KEYWORD -> new TokenColours(0x7B2C91, 0xD69AE6);
          case COMMENT -> new TokenColours(0x687078, 0x939BA5);
          case STRING -> new TokenColours(0x2B7331, 0x9CCF87);
          case NUMBER -> new TokenColours(0xA8520A, 0xF0B070);
          case TYPE, VARIABLE -> new TokenColours(0x846200, 0xE6C86E);
          case ATTRIBUTE -> new TokenColours(0x1A5FA8, 0x7DB8F0);
          case CONCEPT -> new TokenColours(0x0B7570, 0x62CFC3);
          case TITLE -> new TokenColours(0x1E2228, 0xF0F0F0);
        };
    int rgb = dark ? shades.dark() : shades.light();
    return new Color(rgb >> 16, rgb >> 8 & 0xFF, rgb & 0xFF);
  }
}
