@echo off
rem Starts Casewright: the workbench without arguments or with "-data WORKSPACE", else a command.
rem JAVA_HOME chooses the JVM, and CASEWRIGHT_OPTS adds JVM options.
setlocal
set "CW_BIN="
if defined JAVA_HOME set "CW_BIN=%JAVA_HOME%\bin\"
set "CW_COMMON=-Dfile.encoding=UTF-8 -XX:-UsePerfData -Dguice_bytecode_gen_option=DISABLED -XX:+IgnoreUnrecognizedVMOptions --sun-misc-unsafe-memory-access=allow"
if not defined CASEWRIGHT_CACHE if defined LOCALAPPDATA set "CASEWRIGHT_CACHE=%LOCALAPPDATA%\casewright"
if "%~1"=="" goto workbench
if "%~1"=="-data" goto workbench

"%CW_BIN%java" %CW_COMMON% -Djava.awt.headless=true -Dpicocli.disable.closures=true "-Dcasewright.home=%~dp0." %CASEWRIGHT_OPTS% -cp "%~dp0lib\casewright.jar" org.casewright.cli.Main %*
exit /b %errorlevel%

:workbench
for %%j in ("%~dp0plugins\org.eclipse.equinox.launcher_*.jar") do set "CW_LAUNCHER=%%~fj"
start "" "%CW_BIN%javaw" %CW_COMMON% --enable-native-access=ALL-UNNAMED "-Dcasewright.home=%~dp0." %CASEWRIGHT_OPTS% -jar "%CW_LAUNCHER%" -nosplash %*
