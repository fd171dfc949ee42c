package org.casewright.owl.read;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import org.casewright.runtime.Place;
import org.casewright.runtime.Progress;

/** Fetches an imported ontology, once the user has asked for that. */
final class Download {
  private static final int PATIENCE_MILLIS = 20_000;
  private static final int MOST_REDIRECTS = 8;
  private static final int CHUNK_BYTES = 1 << 16;

  private Download() {}

  static boolean isPossible(String iri) {
    return iri.startsWith("http://") || iri.startsWith("https://");
  }

  static Document fetch(String iri, Progress progress) throws IOException {
    URI address = URI.create(iri);
    // Redirects are followed here because the JDK follows none from http to https.
    for (int hop = 0; hop <= MOST_REDIRECTS && isPossible(address.toString()); hop++) {
      HttpURLConnection connection = (HttpURLConnection) address.toURL().openConnection();
      connection.setInstanceFollowRedirects(false);
      connection.setConnectTimeout(PATIENCE_MILLIS);
      connection.setReadTimeout(PATIENCE_MILLIS);
      connection.setRequestProperty(
          "Accept",
          "application/rdf+xml, text/turtle, application/owl+xml, application/ld+json, */*;q=0.1");
      String next = connection.getHeaderField("Location");
      if (next == null) {
        return new Document(iri, address, body(connection, new Place(iri, 0, 0), progress));
      }
      connection.disconnect();
      address = address.resolve(next);
    }
    throw new IOException("its redirects lead to no web page");
  }

  private static String body(HttpURLConnection connection, Place place, Progress progress)
      throws IOException {
    if (connection.getResponseCode() != HttpURLConnection.HTTP_OK) {
      throw new IOException("the server answers " + connection.getResponseCode());
    }
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (InputStream in = connection.getInputStream()) {
      for (byte[] chunk = in.readNBytes(CHUNK_BYTES);
          chunk.length > 0;
          chunk = in.readNBytes(CHUNK_BYTES)) {
        progress.checkCancelled();
        bytes.write(chunk);
      }
    }
    byte[] body = bytes.toByteArray();
    return OntologyXml.declaredEncoding(new ByteArrayInputStream(body), place)
        .orElse(StandardCharsets.UTF_8)
        .newDecoder()
        .decode(ByteBuffer.wrap(body))
        .toString();
  }
}
