package org.casewright.server;

import java.net.InetSocketAddress;
import java.util.List;
import java.util.Optional;
import org.casewright.diagnosis.DiagnosisOptions;

/**
 * How a domain is served.
 *
 * @param address port 0 takes any free one
 * @param token what each request must bear; needed on any address but the loopback one
 * @param origins the web pages that may call, as in {@code https://shop.example}
 * @param retains whether requests may add cases
 * @param diagnosis its threshold also holds for solving
 */
public record ServiceOptions(
    InetSocketAddress address,
    Optional<String> token,
    List<String> origins,
    boolean retains,
    DiagnosisOptions diagnosis) {}
