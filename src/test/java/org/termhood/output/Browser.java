package org.termhood.output;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;

/** Headless Chromium from the PATH. Selenium is told where it is, so it downloads nothing. */
record Browser(ChromeDriver driver, Path downloads) implements AutoCloseable {

  /** Without Chromium the calling test is skipped, except in CI, where it fails. */
  static Browser start(Path folder) throws IOException {
    Optional<File> chromium = onPath("chromium");
    Optional<File> chromedriver = onPath("chromedriver");
    boolean found = chromium.isPresent() && chromedriver.isPresent();
    String missing = "The review page is not tested: chromium and chromedriver must be on the PATH";
    if (!found) {
      System.err.println(missing);
    }
    assumeTrue(found || Boolean.parseBoolean(System.getenv("CI")), missing);
    assertThat(found).withFailMessage(missing).isTrue();

    Path downloads = Files.createDirectories(folder.resolve("downloads"));
    ChromeOptions options = new ChromeOptions().setBinary(chromium.orElseThrow());
    options.addArguments(
        "--headless",
        "--disable-gpu",
        "--disable-quic",
        "--no-first-run",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--window-size=1400,900");
    if (System.getProperty("user.name").equals("root")) {
      options.addArguments("--no-sandbox");
    }
    options.setExperimentalOption(
        "prefs",
        Map.of(
            "download.default_directory",
            downloads.toString(),
            "profile.default_content_setting_values.automatic_downloads",
            1));
    options.setCapability("goog:loggingPrefs", Map.of("browser", "SEVERE"));
    ChromeDriverService service =
        new ChromeDriverService.Builder().usingDriverExecutable(chromedriver.orElseThrow()).build();
    return new Browser(new ChromeDriver(service, options), downloads);
  }

  void open(Path page) {
    driver.get(page.toUri().toString());
  }

  void press(CharSequence... keys) {
    new Actions(driver).sendKeys(keys).perform();
  }

  WebElement find(String selector) {
    return driver.findElement(By.cssSelector(selector));
  }

  /** The text of each element that the selector finds. */
  List<String> texts(String selector) {
    String script = "return [...document.querySelectorAll(arguments[0])].map(e => e.textContent)";
    return ((List<?>) driver.executeScript(script, selector))
        .stream().map(String::valueOf).toList();
  }

  /** Clicks a button, and returns the file that it hands over. */
  Path download(String button, String name) throws InterruptedException {
    find(button).click();
    Path file = downloads.resolve(name);
    await(() -> file.toFile().length() > 0);
    return file;
  }

  /** What the page has logged as errors, which includes all that its policy has blocked. */
  List<String> errors() {
    return driver.manage().logs().get("browser").getAll().stream()
        .map(LogEntry::getMessage)
        .toList();
  }

  static void await(BooleanSupplier condition) throws InterruptedException {
    for (int waited = 0; waited < 1_000 && !condition.getAsBoolean(); waited++) {
      Thread.sleep(20);
    }
    assertThat(condition.getAsBoolean()).as("what was waited for").isTrue();
  }

  @Override
  public void close() {
    driver.quit();
  }

  private static Optional<File> onPath(String program) {
    return Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
        .map(folder -> new File(folder, program))
        .filter(File::canExecute)
        .findFirst();
  }
}
