# Starts Casewright as casewright.cmd does, but without cmd.exe, which takes < > | & ^ and % in
# arguments for its own. Written for PowerShell 5.1 and 7.
# It has a folder to itself: beside casewright.cmd, PowerShell would prefer it for a bare
# "casewright", and then refuse to run it under the default execution policy of Windows.

# Quotes an argument as programs on Windows read it. PowerShell has made a list of a bare a,b.
function Format-Argument($Argument) {
    '"' + (($Argument -join ',') -replace '(\\*)"', '$1$1\"' -replace '(\\+)\z', '$1$1') + '"'
}

function Set-ConsoleEncoding($Encoding) {
    # A host without a console, such as the ISE, has no code page to set.
    try { [Console]::OutputEncoding = $Encoding } catch [IO.IOException] { }
}

$installation = Split-Path -Parent $PSScriptRoot
$isWorkbench = $args.Count -eq 0 -or '-data' -ceq $args[0]
$program = if ($isWorkbench -and $env:OS -eq 'Windows_NT') { 'javaw' } else { 'java' }
if ($env:JAVA_HOME) { $program = [IO.Path]::Combine($env:JAVA_HOME, 'bin', $program) }
$java = Get-Command ([WildcardPattern]::Escape($program)) -CommandType Application -ErrorAction Ignore |
    Select-Object -First 1
if (-not $java) {
    [Console]::Error.WriteLine('casewright: found no Java. Install Java 17 or later, or set JAVA_HOME to its folder.')
    exit 1
}

# In a bare list, PowerShell has turned 007 into 7 and 1.50 into 1.5 before the script starts.
foreach ($argument in $args) {
    if ($argument -is [array] -and $argument.Where({ $_ -is [ValueType] })) {
        [Console]::Error.WriteLine("casewright: PowerShell rewrites the numbers in the list $($argument -join ','). Put the list in quotes.")
        exit 2
    }
}

$options = @(
    Format-Argument "@$installation/lib/jvm.options"
    Format-Argument "-Dcasewright.home=$installation"
    $env:CASEWRIGHT_OPTS
) -join ' '
$arguments = @(foreach ($argument in $args) { Format-Argument $argument }) -join ' '

$usersCache = $env:CASEWRIGHT_CACHE
$usersConsoleEncoding = [Console]::OutputEncoding
$usersPipeEncoding = $global:OutputEncoding
try {
    if (-not $usersCache -and $env:LOCALAPPDATA) { $env:CASEWRIGHT_CACHE = "$env:LOCALAPPDATA\casewright" }
    if ($isWorkbench) {
        $launcher = Format-Argument ([IO.Directory]::GetFiles("$installation/plugins", 'org.eclipse.equinox.launcher_*.jar')[0])
        Start-Process $java.Path "$options --enable-native-access=ALL-UNNAMED -jar $launcher -nosplash $arguments"
        exit 0
    }
    $global:OutputEncoding = [Text.UTF8Encoding]::new($false)
    Set-ConsoleEncoding $global:OutputEncoding
    # Only after --% does every version pass quotes and empty arguments on as they are written.
    $PSNativeCommandArgumentPassing = 'Legacy'
    $jar = Format-Argument "$installation/lib/casewright.jar"
    $env:CASEWRIGHT_COMMAND_LINE = "$options -cp $jar org.casewright.cli.Main $arguments"
    if ($MyInvocation.ExpectingInput) {
        $input | & $java --% %CASEWRIGHT_COMMAND_LINE%
    } else {
        & $java --% %CASEWRIGHT_COMMAND_LINE%
    }
    exit $LASTEXITCODE
} finally {
    $env:CASEWRIGHT_COMMAND_LINE = $null
    $env:CASEWRIGHT_CACHE = $usersCache
    $global:OutputEncoding = $usersPipeEncoding
    Set-ConsoleEncoding $usersConsoleEncoding
}
