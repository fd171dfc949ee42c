package org.casewright.server;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;

/** Keeps out other machines without the token, and the web pages that a user's browser shows. */
record AccessRules(ServiceOptions options) {
  private static final String SCHEME = "Bearer ";

  /** A page can point a name of its own at this machine, but it cannot know the token. */
  void checkHost(Request request) {
    String host = Request.getServerName(request).toLowerCase(Locale.ROOT);
    List<String> own = List.of("localhost", "127.0.0.1", "[::1]", Request.getLocalAddr(request));
    if (options.token().isEmpty() && !own.contains(host)) {
      throw new Rejection(
          HttpStatus.FORBIDDEN_403,
          "foreign-host",
          "The request names another host than localhost.",
          "Call localhost, or start the service with --token-file.");
    }
  }

  void checkOrigin(Request request, Response response) {
    String origin = request.getHeaders().get(HttpHeader.ORIGIN);
    if (origin == null) {
      return;
    }
    if (options.origins().stream().noneMatch(origin::equalsIgnoreCase)) {
      throw new Rejection(
          HttpStatus.FORBIDDEN_403,
          "foreign-origin",
          "The request comes from a web page that is not allowed.",
          "Name the page's origin with --allow-origin.");
    }
    response
        .getHeaders()
        .put(HttpHeader.ACCESS_CONTROL_ALLOW_ORIGIN, origin)
        .put(HttpHeader.ACCESS_CONTROL_ALLOW_HEADERS, "Authorization, Content-Type")
        .put(HttpHeader.VARY, "Origin");
  }

  void checkToken(Request request, Response response) {
    Optional<String> token = options.token();
    String given =
        Objects.requireNonNullElse(request.getHeaders().get(HttpHeader.AUTHORIZATION), "");
    boolean isBearer = given.regionMatches(true, 0, SCHEME, 0, SCHEME.length());
    if (token.isPresent()
        && !(isBearer && areEqual(given.substring(SCHEME.length()), token.get()))) {
      response.getHeaders().put(HttpHeader.WWW_AUTHENTICATE, SCHEME.strip());
      throw new Rejection(
          HttpStatus.UNAUTHORIZED_401,
          "no-token",
          "The request does not bear the service's token.",
          "Send the header Authorization: Bearer TOKEN.");
    }
  }

  /** In a time that tells nothing of the token. */
  private static boolean areEqual(String given, String token) {
    return MessageDigest.isEqual(
        given.strip().getBytes(StandardCharsets.UTF_8), token.getBytes(StandardCharsets.UTF_8));
  }
}
