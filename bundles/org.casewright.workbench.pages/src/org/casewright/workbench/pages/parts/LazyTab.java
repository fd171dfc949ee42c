package org.casewright.workbench.pages.parts;

import java.util.Optional;
import java.util.function.BiConsumer;
import org.casewright.domain.Domain;
import org.casewright.runtime.Progress;
import org.casewright.workbench.kit.Banner;
import org.casewright.workbench.kit.Icon;
import org.casewright.workbench.kit.Placeholder;
import org.casewright.workbench.kit.Runner;
import org.casewright.workbench.kit.Widgets;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.widgets.Composite;

/**
 * A tab that works something out about the domain. Neither the work nor the controls cost anything
 * until somebody looks.
 *
 * @param <R> what it works out
 */
public abstract class LazyTab<R> {
  private final String activity;
  private final Banner banner;
  private final Runner runner;
  private final Placeholder placeholder;
  private Optional<Domain> requested = Optional.empty();
  private Optional<TabContent<R>> shown = Optional.empty();
  private Optional<BiConsumer<Domain, R>> body = Optional.empty();

  private record TabContent<R>(Domain domain, R result) {}

  /**
   * @param activity what the user is told while waiting
   */
  protected LazyTab(CTabFolder folder, String title, String activity) {
    this.activity = activity;
    Composite tab = Widgets.tab(folder, title);
    banner = new Banner(tab);
    placeholder = new Placeholder(tab, "");
    runner = new Runner(banner);
    runner.onEnd(this::ended);
  }

  /** Runs in the background. */
  protected abstract R compute(Domain domain, Progress progress);

  /** A sentence to show in place of a result that has nothing in it. */
  protected abstract Optional<String> nothingIn(Domain domain, R result);

  /** Makes the controls, once, and gives what fills them. */
  protected abstract BiConsumer<Domain, R> createBody(Composite parent);

  protected final Banner banner() {
    return banner;
  }

  /** The domain that the body shows. */
  protected final Domain shown() {
    return shown.orElseThrow().domain();
  }

  /** The result that the body shows. */
  protected final R result() {
    return shown.orElseThrow().result();
  }

  final void show(Domain domain) {
    if (requested.filter(last -> last == domain).isPresent()) {
      return;
    }
    requested = Optional.of(domain);
    runner.run(activity, progress -> compute(domain, progress), result -> present(domain, result));
  }

  /** Stops work that has become useless, and hides what is out of date. */
  final void forget() {
    runner.abandon();
    banner.clear();
    requested = Optional.empty();
    placeholder.showText("");
  }

  /** Offers to try again, unless a result follows. */
  private void ended() {
    Optional<Domain> last = requested;
    requested = Optional.empty();
    Widgets.later(
        () -> {
          if (requested.isEmpty() && !banner.isDisposed() && last.isPresent()) {
            placeholder.showText("");
            banner.show(
                Icon.INFO,
                banner.message().replace("&&", "&"),
                "Try Again",
                () -> show(last.get()));
          }
        });
  }

  private void present(Domain domain, R result) {
    requested = Optional.of(domain);
    Optional<String> nothing = nothingIn(domain, result);
    if (nothing.isPresent()) {
      placeholder.showText(nothing.get());
      return;
    }
    shown = Optional.of(new TabContent<>(domain, result));
    body = body.or(() -> Optional.of(createBody(placeholder.content())));
    placeholder.showContent();
    placeholder.content().layout();
    body.get().accept(domain, result);
  }
}
