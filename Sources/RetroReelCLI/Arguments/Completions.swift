import RetroReel

/// The shells that have a completion script. Each script is made from the table of commands.
enum Shell: String, CaseIterable {
  case bash
  case zsh
  case fish

  var completionScript: String {
    switch self {
    case .bash: Self.bashScript
    case .zsh: Self.zshScript
    case .fish: Self.fishScript
    }
  }

  private static var bashScript: String {
    let choices: [String] = Command.render.options.filter { !$0.choices.isEmpty }.map {
      "    --\($0.spelling)) words='\($0.choices.joined(separator: " "))' ;;"
    }
    let commands: [String] = Command.all.map { command in
      let options: String = command.allOptions.map { "--\($0.spelling)" }.joined(separator: " ")
      return "        \(command.name)) [[ $2 == -* ]] && words='\(options)' || words='\(command.operandWords)' ;;"
    }
    return """
      _retroreel() {
        local words=
        case $3 in
      \(choices.joined(separator: "\n"))
          -o | --output | --cache | --depfile | --gallery) ;;
          *)
            if ((COMP_CWORD == 1)); then
              words='\(Command.all.map(\.name).joined(separator: " ")) --help --version'
            else
              case ${COMP_WORDS[1]} in
      \(commands.joined(separator: "\n"))
              esac
            fi ;;
        esac
        COMPREPLY=($(compgen -W "$words" -- "$2"))
      }
      complete -o default -F _retroreel retroreel
      """
  }

  private static var zshScript: String {
    let commands: [String] = Command.all.map { command in
      let options: [String] = command.allOptions.flatMap { option in
        let value: String =
          option.valueName.map {
            ":\($0):" + (option.choices.isEmpty ? "_files" : "(\(option.choices.joined(separator: " ")))")
          } ?? ""
        return (["--\(option.spelling)"] + (option.letter.map { ["-\($0)"] } ?? [])).map {
          "'*\($0)[\(plain(option.summary))]\(value)'"
        }
      }
      let operands: String = "'*: :{_files; compadd -- \(command.operandWords)}'"
      return "  \(command.name)) _arguments \((options + [operands]).joined(separator: " \\\n    ")) ;;"
    }
    return """
      #compdef retroreel
      if ((CURRENT == 2)); then
        local -a commands=(\(Command.all.map { "'\($0.name):\(plain($0.summary))'" }.joined(separator: " ")))
        _describe command commands
        return
      fi
      shift words
      ((CURRENT--))
      case $words[1] in
      \(commands.joined(separator: "\n"))
      esac
      """
  }

  private static var fishScript: String {
    Command.all.flatMap { command in
      let start: String = "complete -c retroreel -n '__fish_seen_subcommand_from \(command.name)'"
      let options: [String] = command.allOptions.map { option in
        var words: [String] = [start, "-l \(option.spelling)"]
        if let letter = option.letter { words.append("-s \(letter)") }
        if option.valueName != nil {
          words.append(option.choices.isEmpty ? "-r" : "-x -a '\(option.choices.joined(separator: " "))'")
        }
        return (words + ["-d '\(plain(option.summary))'"]).joined(separator: " ")
      }
      let name: String =
        "complete -c retroreel -n __fish_use_subcommand -f -a \(command.name) -d '\(plain(command.summary))'"
      return [name, "\(start) -a '\(command.operandWords)'"] + options
    }.joined(separator: "\n")
  }

  /// The first sentence, without the characters that a shell would read.
  private static func plain(_ help: String) -> String {
    (help.split(separator: ". ").first ?? "").filter { !"'`[]:\\".contains($0) }
  }
}

extension Command {
  fileprivate var operandWords: String {
    if operands == "SHELL" { return Shell.allCases.map(\.rawValue).joined(separator: " ") }
    let takesPresets: Bool = operands.contains("PRESET") || operands.contains("FILE")
    return takesPresets ? Reel.builtInNames.joined(separator: " ") : ""
  }
}
