package org.casewright.server;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.casewright.core.EditLock;
import org.casewright.domain.Domain;
import org.casewright.dsl.DomainFiles;
import org.casewright.engine.consult.JsonCaseReader;
import org.casewright.engine.consult.Retention;
import org.casewright.engine.diagnose.DiagnosisJson;
import org.casewright.engine.solve.AnswerJson;
import org.casewright.engine.solve.JsonQuery;
import org.casewright.engine.solve.QueryResult;
import org.casewright.reports.Json;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Place;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.Case;
import org.casewright.runtime.solve.RankedCase;
import org.eclipse.jetty.http.HttpStatus;

/** Does what one request asks for. All its queries are answered by one version. */
final class Operations {
  private final FollowedDomain followed;
  private final DomainVersion version;
  private final Map<QueryParameter, Integer> parameters;
  private final Progress progress;

  Operations(FollowedDomain followed, Map<QueryParameter, Integer> parameters, Progress progress) {
    this.followed = followed;
    this.version = followed.current();
    this.parameters = parameters;
    this.progress = progress;
  }

  /** One line for each object. */
  List<Map<String, Object>> run(Endpoint endpoint, List<Map<?, ?>> objects) {
    if (endpoint == Endpoint.RETAIN) {
      return retain(objects);
    }
    List<JsonQuery> queries = each(objects, version.reader::read);
    int count = parameters.getOrDefault(QueryParameter.COUNT, QueryParameter.USUAL_COUNT);
    List<Map<String, Object>> lines = new ArrayList<>();
    for (JsonQuery query : queries) {
      progress.checkCancelled();
      String name = query.name().orElse("query" + (lines.size() + 1));
      List<Diagnostic> warnings = new ArrayList<>(query.diagnostics());
      Map<String, Object> line =
          switch (endpoint) {
            case SOLVE -> solve(name, query, warnings);
            case DIAGNOSE -> diagnose(name, query, given(QueryParameter.ASK));
            case ASK -> diagnose(name, query, count);
            default -> nearest(name, query, count, warnings);
          };
      line.put("version", version.name);
      if (!warnings.isEmpty()) {
        line.put("warnings", Rejection.json(warnings));
      }
      lines.add(line);
    }
    return lines;
  }

  private int given(QueryParameter parameter) {
    return parameters.getOrDefault(parameter, 0);
  }

  private Map<String, Object> solve(String name, JsonQuery query, List<Diagnostic> warnings) {
    QueryResult result =
        version.answering().answer(query.query(), given(QueryParameter.NEAREST), progress);
    result.objection().ifPresent(warnings::add);
    return new AnswerJson(version.answering())
        .line(name, result, given(QueryParameter.EXPLAIN) > 0);
  }

  private Map<String, Object> nearest(
      String name, JsonQuery query, int listed, List<Diagnostic> warnings) {
    List<RankedCase> nearest =
        version.answering().nearest(query.query(), listed, warnings::add, progress);
    return Json.object(
        "query", name, "nearest", AnswerJson.ranked(nearest, version.domain.vocabulary()));
  }

  private Map<String, Object> diagnose(String name, JsonQuery query, int questions) {
    return new DiagnosisJson(version.domain.vocabulary())
        .line(
            name,
            version
                .consultant()
                .result(query.query(), questions, given(QueryParameter.NEAREST), progress));
  }

  private List<Map<String, Object>> retain(List<Map<?, ?>> objects) {
    List<Case> retained =
        EditLock.call(
            version.domain.source().file(),
            progress,
            () -> {
              Domain domain = followed.asItStands();
              Retention retention = new Retention(domain);
              JsonCaseReader reader = new JsonCaseReader(domain);
              List<Case> confirmed =
                  each(
                      objects,
                      object -> {
                        Case read = reader.read(object);
                        return retention.confirm(read.id(), read.values(), progress);
                      });
              if (!confirmed.isEmpty()) {
                DomainFiles.retain(domain, retention, confirmed);
              }
              return confirmed;
            });
    followed.catchUp(progress);
    String now = followed.current().name;
    return retained.stream().map(one -> Json.object("case", one.id(), "version", now)).toList();
  }

  /** A fault is placed by the number of its query. */
  private static <T> List<T> each(List<Map<?, ?>> objects, Function<Map<?, ?>, T> reader) {
    return IntStream.range(0, objects.size())
        .mapToObj(
            at -> {
              try {
                return reader.apply(objects.get(at));
              } catch (InputException e) {
                Place place = new Place("query " + (at + 1), 0, 0);
                throw new Rejection(
                    HttpStatus.BAD_REQUEST_400,
                    e.diagnostics().stream().map(one -> one.at(place)).toList());
              }
            })
        .toList();
  }
}
