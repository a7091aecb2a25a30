package clusterbook.site.browser;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** A static host on loopback that serves one folder under a sub-path, to any origin. */
final class LoopbackHost implements AutoCloseable {
  /** Wasm is left out on purpose: many hosts do not know its type. */
  private static final Map<String, String> TYPES =
      Map.of(
          "html", "text/html; charset=utf-8",
          "js", "text/javascript",
          "css", "text/css",
          "json", "application/json",
          "svg", "image/svg+xml");

  static {
    // Without it, each response on a connection that is kept open waits 40 ms for an ACK.
    System.setProperty("sun.net.httpserver.nodelay", "true");
  }

  private final HttpServer server;
  private final Path folder;
  private final String prefix;
  private volatile boolean cors = true;

  LoopbackHost(Path folder) throws IOException {
    this(folder, "/gpu/");
  }

  LoopbackHost(Path folder, String prefix) throws IOException {
    this.prefix = prefix;
    this.folder = Files.createDirectories(folder);
    server = HttpServer.create(new InetSocketAddress(InetAddress.getByName("127.0.0.1"), 0), 0);
    server.createContext(prefix, this::serve);
    server.start();
  }

  /** From now on it sends no CORS header, like {@code python3 -m http.server}. */
  LoopbackHost withoutCors() {
    cors = false;
    return this;
  }

  String origin() {
    return "http://127.0.0.1:" + server.getAddress().getPort();
  }

  String url(String path) {
    return origin() + prefix + path;
  }

  Path file(String path) {
    return folder.resolve(path);
  }

  private void serve(HttpExchange exchange) throws IOException {
    Path file = file(exchange.getRequestURI().getPath().substring(prefix.length()));
    file = Files.isDirectory(file) ? file.resolve("index.html") : file;
    boolean found = Files.isRegularFile(file);
    file = found ? file : file("404.html");
    String name = file.getFileName().toString();
    String type = TYPES.getOrDefault(name.substring(name.lastIndexOf('.') + 1), "text/plain");
    byte[] body = Files.exists(file) ? Files.readAllBytes(file) : "not found".getBytes(UTF_8);
    exchange.getResponseHeaders().set("Content-Type", type);
    if (cors) {
      exchange.getResponseHeaders().set("Access-Control-Allow-Origin", "*");
    }
    exchange.sendResponseHeaders(found ? 200 : 404, body.length);
    exchange.getResponseBody().write(body);
    exchange.close();
  }

  @Override
  public void close() {
    server.stop(0);
  }
}
