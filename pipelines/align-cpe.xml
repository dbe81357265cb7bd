<?xml version="1.0" encoding="UTF-8"?>
<!-- Runs align.xml in UIMA's collection processing manager. The two locations are relative to the working folder. -->
<cpeDescription xmlns="http://uima.apache.org/resourceSpecifier">
  <collectionReader>
    <collectionIterator>
      <descriptor>
        <import location="../descriptors/MemoryReader.xml"/>
      </descriptor>
      <configurationParameterSettings>
        <nameValuePair>
          <name>sourceLocation</name>
          <value>
            <array><string>examples/solar.tmx</string></array>
          </value>
        </nameValuePair>
      </configurationParameterSettings>
    </collectionIterator>
  </collectionReader>
  <casProcessors casPoolSize="3" processingUnitThreadCount="1">
    <casProcessor deployment="integrated" name="align">
      <descriptor>
        <import location="align.xml"/>
      </descriptor>
      <configurationParameterSettings>
        <nameValuePair>
          <name>targetLocation</name>
          <value>
            <string>glossary.tsv</string>
          </value>
        </nameValuePair>
      </configurationParameterSettings>
      <errorHandling>
        <errorRateThreshold action="terminate" value="0/1000"/>
        <maxConsecutiveRestarts action="terminate" value="30"/>
        <timeout max="100000"/>
      </errorHandling>
      <checkpoint batch="10000"/>
    </casProcessor>
  </casProcessors>
  <cpeConfig>
    <numToProcess>-1</numToProcess>
    <deployAs>immediate</deployAs>
  </cpeConfig>
</cpeDescription>
