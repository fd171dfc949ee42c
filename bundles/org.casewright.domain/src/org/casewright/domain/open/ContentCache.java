package org.casewright.domain.open;

import java.lang.ref.SoftReference;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.casewright.core.FileSnapshots;

/** Remembers the latest few results for as long as the files they came from keep their content. */
final class ContentCache<K, V> {
  private static final int CAPACITY = 8;

  private record CachedContent<V>(V value, FileSnapshots files) {}

  private final Map<K, SoftReference<CachedContent<V>>> entries = new LinkedHashMap<>();
  private final Function<V, Collection<Path>> filesOf;

  /**
   * @param filesOf the files that a result depends on; of a folder, only the names in it count
   */
  ContentCache(Function<V, Collection<Path>> filesOf) {
    this.filesOf = filesOf;
  }

  /**
   * @param read files known to be read; summed up first, so that a change meanwhile is not missed
   */
  V get(K key, Collection<Path> read, Supplier<V> compute) {
    Optional<CachedContent<V>> known = find(key);
    if (known.isPresent() && !known.get().files().haveChanged()) {
      return known.get().value();
    }
    FileSnapshots files = new FileSnapshots();
    files.add(read);
    V value = compute.get();
    files.addAlreadyRead(filesOf.apply(value));
    keep(key, new CachedContent<>(value, files));
    return value;
  }

  private synchronized Optional<CachedContent<V>> find(K key) {
    if (!entries.containsKey(key)) {
      return Optional.empty();
    }
    SoftReference<CachedContent<V>> reference = entries.remove(key);
    entries.put(key, reference);
    return Optional.ofNullable(reference.get());
  }

  private synchronized void keep(K key, CachedContent<V> entry) {
    entries.put(key, new SoftReference<>(entry));
    if (entries.size() > CAPACITY) {
      entries.remove(entries.keySet().iterator().next());
    }
  }
}
