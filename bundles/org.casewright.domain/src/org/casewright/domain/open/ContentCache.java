package org.casewright.domain.open;

import java.io.IOException;
import java.io.OutputStream;
import java.lang.ref.SoftReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.zip.CRC32C;

/** Remembers the latest few results for as long as the files they came from keep their content. */
final class ContentCache<K, V> {
  private static final int CAPACITY = 8;
  private static final long ABSENT = -1;

  private record Entry<V>(V value, Map<Path, Long> checksums) {}

  private final Map<K, SoftReference<Entry<V>>> entries = new LinkedHashMap<>();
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
    Optional<Entry<V>> known = find(key);
    if (known.isPresent()
        && checksums(known.get().checksums().keySet()).equals(known.get().checksums())) {
      return known.get().value();
    }
    Map<Path, Long> checksums = checksums(read);
    V value = compute.get();
    filesOf.apply(value).forEach(file -> checksums.computeIfAbsent(file, ContentCache::checksum));
    keep(key, new Entry<>(value, checksums));
    return value;
  }

  private synchronized Optional<Entry<V>> find(K key) {
    if (!entries.containsKey(key)) {
      return Optional.empty();
    }
    SoftReference<Entry<V>> reference = entries.remove(key);
    entries.put(key, reference);
    return Optional.ofNullable(reference.get());
  }

  private synchronized void keep(K key, Entry<V> entry) {
    entries.put(key, new SoftReference<>(entry));
    if (entries.size() > CAPACITY) {
      entries.remove(entries.keySet().iterator().next());
    }
  }

  private static Map<Path, Long> checksums(Collection<Path> files) {
    Map<Path, Long> checksums = new HashMap<>();
    files.forEach(file -> checksums.put(file, checksum(file)));
    return checksums;
  }

  private static long checksum(Path file) {
    if (!Files.isRegularFile(file)) {
      String[] names = file.toFile().list();
      return names == null ? ABSENT : Set.of(names).hashCode();
    }
    CRC32C sum = new CRC32C();
    try (OutputStream sink =
        new java.util.zip.CheckedOutputStream(OutputStream.nullOutputStream(), sum)) {
      return Files.copy(file, sink) << Integer.SIZE | sum.getValue();
    } catch (IOException e) {
      return ABSENT;
    }
  }
}
