package org.termhood.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.termhood.language.Language;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.TypeConversionException;

/** The {@code termhood} command. */
@Command(
    name = "termhood",
    description =
        "Extracts terms from Chinese and English documents, and glossaries from translation memories.",
    mixinStandardHelpOptions = true,
    scope = ScopeType.INHERIT,
    sortOptions = false,
    usageHelpWidth = 100,
    versionProvider = Termhood.Version.class)
public final class Termhood {
  private static final List<Class<?>> COMMANDS =
      List.of(
          ExtractCommand.class,
          ExplainCommand.class,
          AlignCommand.class,
          TrainCommand.class,
          TagCommand.class,
          CrossValidateCommand.class,
          LearnDelimitersCommand.class,
          TrainRankerCommand.class,
          EvaluateCommand.class,
          CompareCommand.class,
          RunCommand.class);

  private Termhood() {}

  /** Runs a command, and exits with its code. */
  public static void main(String[] args) {
    System.setOut(
        new PrintStream(new FileOutputStream(FileDescriptor.out), true, StandardCharsets.UTF_8));
    System.setErr(
        new PrintStream(new FileOutputStream(FileDescriptor.err), true, StandardCharsets.UTF_8));
    System.exit(run(args));
  }

  /**
   * Runs a command on the standard streams.
   *
   * @return 0 when it is done, 1 when the input is at fault, 2 when the command is
   */
  public static int run(String... args) {
    // Spring and POI log through Log4j, which complains on standard output that it has no back end.
    System.setProperty("log4j.provider", "org.apache.logging.log4j.simple.internal.SimpleProvider");
    System.setProperty("log4j2.simplelogLevel", "OFF");
    if (args.length > 1 && args[0].equals("extract")) {
      Preload.startUima();
    }
    return execute(new Termhood(), commandsFor(args), args);
  }

  /** Runs one of some commands, with Termhood's messages and exit codes. */
  public static int execute(Object program, List<Class<?>> commands, String... args) {
    PrintWriter err = new PrintWriter(System.err, true, StandardCharsets.UTF_8);
    try {
      CommandLine line = new CommandLine(program);
      commands.forEach(line::addSubcommand);
      return line.setOut(new PrintWriter(System.out, true, StandardCharsets.UTF_8))
          .setErr(err)
          .setExpandAtFiles(false)
          .registerConverter(Language.class, Termhood::language)
          .setParameterExceptionHandler((e, given) -> misuse(e, err))
          .setExecutionExceptionHandler((e, command, parsed) -> Failure.report(e, err))
          .execute(args);
    } catch (OutOfMemoryError e) {
      return Failure.report(e, err);
    }
  }

  /** Reading the options of every command would take a short run a tenth of its time. */
  private static List<Class<?>> commandsFor(String[] args) {
    for (Class<?> command : COMMANDS) {
      if (args.length > 0 && command.getAnnotation(Command.class).name().equals(args[0])) {
        return List.of(command);
      }
    }
    return COMMANDS;
  }

  private static Language language(String code) {
    return Language.forCode(code)
        .orElseThrow(() -> new TypeConversionException("'" + code + "' is not zh or en"));
  }

  private static int misuse(ParameterException e, PrintWriter err) {
    String command = e.getCommandLine().getCommandSpec().qualifiedName();
    err.println("termhood: " + Failure.oneLine(e) + " (see '" + command + " --help')");
    return 2;
  }

  /** The version in the jar's manifest. */
  public static final class Version implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
      String version = Termhood.class.getPackage().getImplementationVersion();
      return new String[] {"termhood " + (version == null ? "(not packaged)" : version)};
    }
  }
}
