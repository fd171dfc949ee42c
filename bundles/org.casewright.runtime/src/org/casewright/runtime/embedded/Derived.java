package org.casewright.runtime.embedded;

import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * What is made from an immutable source, and made anew when it is asked for after the source was
 * replaced. Safe for any thread.
 */
public final class Derived<S, T> implements Supplier<T> {
  private record Made<S, T>(S from, T value) {}

  private final Supplier<S> source;
  private final Function<S, T> make;
  private volatile Optional<Made<S, T>> last = Optional.empty();

  public Derived(Supplier<S> source, Function<S, T> make) {
    this.source = source;
    this.make = make;
  }

  @Override
  public T get() {
    return madeFrom(source.get()).orElseGet(this::renewed);
  }

  /** Threads that come together wait for one to make it. */
  private synchronized T renewed() {
    S current = source.get();
    T value = madeFrom(current).orElseGet(() -> make.apply(current));
    last = Optional.of(new Made<>(current, value));
    return value;
  }

  private Optional<T> madeFrom(S current) {
    return last.filter(made -> made.from() == current).map(Made::value);
  }
}
