package org.casewright.benchmarks.retrieval;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.standard.StandardAnalyzer;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.TextField;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.LogDocMergePolicy;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.apache.lucene.store.Directory;
import org.apache.lucene.util.QueryBuilder;

/** Lucene at its defaults, with one segment in memory. */
final class Bm25Search {
  private static final String FIELD = "text";

  private final Analyzer analyzer = new StandardAnalyzer();
  private final Directory directory = new ByteBuffersDirectory();
  private final IndexSearcher searcher;

  Bm25Search(List<String> texts) throws IOException {
    // This policy keeps the order, so that a document's number is its row.
    IndexWriterConfig config =
        new IndexWriterConfig(analyzer).setMergePolicy(new LogDocMergePolicy());
    try (IndexWriter writer = new IndexWriter(directory, config)) {
      for (String text : texts) {
        writer.addDocument(List.of(new TextField(FIELD, text, Field.Store.NO)));
      }
      writer.forceMerge(1);
    }
    searcher = new IndexSearcher(DirectoryReader.open(directory));
  }

  /** The rows of the best texts that have any of the query's words, the best first. */
  int[] nearest(String text, int count) {
    Query query = new QueryBuilder(analyzer).createBooleanQuery(FIELD, text);
    try {
      return Arrays.stream(searcher.search(query, count).scoreDocs)
          .mapToInt(hit -> hit.doc)
          .toArray();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
